const SIZE_UNITS = ['KiB', 'MiB', 'GiB', 'TiB'];

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function size(bytes: number): string {
  if (bytes < 1024) return counted(bytes, 'byte');
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), SIZE_UNITS.length);
  return `${rounded(bytes / 1024 ** power)} ${SIZE_UNITS[power - 1]}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 120_000 ? `${rounded(ms / 1000)} s` : `${rounded(ms / 60_000)} min`;
}

/** One call to a model often costs less than a cent. */
export function dollars(usd: number): string {
  return `$${usd.toFixed(6).replace(/0{1,4}$/, '')}`;
}

function rounded(value: number): number {
  return Number(value.toFixed(value < 10 ? 1 : 0));
}
