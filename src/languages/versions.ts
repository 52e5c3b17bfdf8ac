// Code that asks for a version. Reporters print one to say what they ran, and two commits never have the same.
const QUERY =
  /__version|\b(?:sys|process)\.version|RUBY_VERSION|\.version\.|_version\(\)|\b(?:show_(?:versions|runtime|config)|sys_info|environment_info)\b/;
/** A library may also be about versions, and then these are its results. */
const MENTION = /(?<![\w-])(?:[gG]et_?)?[vV]ersion(?:_info|_string)?\b|VERSION\b|\s-(?:[vV]|-version)\b/;

export function asksForVersion(code: string): boolean {
  return QUERY.test(code);
}

export function mayAskForVersion(line: string): boolean {
  return !/^\s*(?:import|from) /.test(line) && (QUERY.test(line) || MENTION.test(line));
}
