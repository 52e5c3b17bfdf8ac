# shellcheck shell=sh
# Prints lines that state the project's version where no manifest does: its tag, a VERSION file, its code.
export LC_ALL=C
described=$(git describe --tags)
printf '%s\n' "$described" "${described%-*-g*}"
head -qn1 VERSION VERSION.txt version.txt | cut -c1-200

# The lines are found plainly and cut before a pattern sees them, since a bundle's one line can be megabytes long.
lines=$(git grep --untracked --max-depth 4 -hIF -e VERSION -e Version -e version -- . ':!.*' ':!*.lock' ':!*.toml' \
  ':!*.json' ':!*.yml' ':!*.yaml' ':!*.md' ':!*.rst' ':!*_test.go' ':!test*/*' ':!vendor/*' ':!example*/*' ':!doc*/*' \
  ':!*node_modules/*' | cut -c1-200)
matching() {
  printf '%s\n' "$lines" | grep -E -m 4 "$1"
}
declaration='^[[:space:]]*((export|const|var|pub|static|public|final|local|our|readonly|String) +)*'
name='(\$?(VERSION|Version|version|__version__)(: &str| string)? *:?=|#define +[A-Z_]*VERSION) *'
matching "$declaration${name}[\"']?v?[0-9]+\.[0-9]"
# Such as a function that returns it, or the branch that answers --version. Comments are left out.
matching '^[[:space:]]*([^#/*[:space:]].*)?\b(VERSION|Version|version)\b.{0,40}[0-9]+\.[0-9]+\.[0-9]'
exit 0
