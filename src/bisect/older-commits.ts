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
  /** Newest first. Where a project tags none, the commits of its branch stand in for them. */
  releases: Older[];
  /** The index of the newest release from before the report. */
  start: number;
}

/** `line` is the branch's own commits, newest first. */
export async function pastOf(line: string[], { version, createdAt }: Sighting, projects: Projects): Promise<Past> {
  const [tip = '', ...earlier] = line;
  const tipDate = await projects.dateOf(tip);
  const tagged = (await projects.releases()).filter(({ date, commit }) => date <= tipDate && commit !== tip);
  const releases = ofOnePackage(tagged, version).toReversed();
  const named = releases.find((release) => isNamed(release, version));
  const filed = new Date(createdAt ?? NaN);
  const commit = Number.isNaN(filed.getTime()) ? undefined : await projects.commitAt(filed);
  const ofThatDay = commit && commit !== tip ? [{ commit }] : [];
  if (releases.length === 0) {
    const start = Math.max(earlier.indexOf(commit ?? ''), 0);
    return { sightings: [], releases: earlier.map((sha) => ({ commit: sha })), start };
  }
  const start = releases.findIndex((release) => (named ? release === named : !(new Date(release.date) > filed)));
  return {
    sightings: named ? [asOlder(named), ...ofThatDay] : ofThatDay,
    releases: releases.map(asOlder),
    start: Math.max(start, 0),
  };
}

function asOlder({ commit, tag }: Release): Older {
  return { commit, label: tag };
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
