/** The runner's tool cache, asdf and mise, by what each calls the tool. */
export function managed(cached: string, asdf: string, mise = asdf): string[] {
  return [`$RUNNER_TOOL_CACHE/${cached}/*/*`, `~/.asdf/installs/${asdf}/*`, `~/.local/share/mise/installs/${mise}/*`];
}

export function apt(name: string): string {
  return `run: sudo apt-get install -y ${name}`;
}
