import type { Projects, Release } from '../project/types';

/** A commit from before the newest, which a report can be tried on. */
export interface Older {
  commit: string;
  /** Its tag, for a release. */
  label?: string;
}

/** What a report says about when its fault was seen. */
export interface Sighting {
  version?: string;
  createdAt?: string;
}

export interface Past {
  /** The release that the report names, and the commit of the day that it was filed. */
  sightings: Older[];
  /** Newest first. */
  releases: Older[];
  /** The index of the newest release from before the report. */
  start: number;
}

export async function pastOf(tip: string, { version, createdAt }: Sighting, projects: Projects): Promise<Past> {
  const tipDate = await projects.dateOf(tip);
  const all = ofOnePackage(
    (await projects.releases()).filter(({ date, commit }) => date <= tipDate && commit !== tip),
    version,
  );
  const named = all.findLast((release) => isNamed(release, version));
  const filed = new Date(createdAt ?? NaN);
  const ofThatDay = Number.isNaN(filed.getTime()) ? undefined : await projects.commitAt(filed);
  const asOlder = ({ commit, tag }: Release): Older => ({ commit, label: tag });
  const releases = all.toReversed();
  const start = releases.findIndex((release) => (named ? release === named : !(new Date(release.date) > filed)));
  return {
    sightings: [...(named ? [asOlder(named)] : []), ...(ofThatDay && ofThatDay !== tip ? [{ commit: ofThatDay }] : [])],
    releases: releases.map(asOlder),
    start: Math.max(start, 0),
  };
}

/** `1.2` names 1.2.0 too. */
function isNamed({ version }: Release, named: string | undefined): boolean {
  const short = (text = ''): string => text.replace(/^v/i, '').replace(/(?:\.0){1,3}$/, '');
  return short(version) === short(named);
}

/** A monorepo tags each of its packages. The report's version tells which, where only one has it. */
function ofOnePackage(releases: Release[], version: string | undefined): Release[] {
  const prefixes = new Set(releases.filter((release) => isNamed(release, version)).map(({ prefix }) => prefix));
  const isScoped = ({ prefix }: Release): boolean => prefix.includes('@');
  return prefixes.size === 1
    ? releases.filter((release) => !isScoped(release) || prefixes.has(release.prefix))
    : releases;
}

/** From `start` to the last index, with each step longer than the one before. */
export function stepsBack(start: number, count: number): number[] {
  const indexes = [];
  for (let [index, step] = [start, 1]; index < count - 1; index += Math.round(step), step *= 1.4) indexes.push(index);
  return count > 0 ? [...indexes, count - 1] : [];
}
