# shellcheck shell=bash
# Prints the full name of each class that an argument may mean, the likeliest first. The first argument is the checkout.
tree=$1
shift
for name; do
  [ -n "$tree" ] || break
  grep -rhoE --include='*.java' --include='*.md' "^import [a-z][A-Za-z0-9_.]*\\.$name;" "$tree" |
    sort | uniq -c | sort -rn | sed -E 's/.* (.*);/\1/'
  find "$tree" -type f -name "$name.java" -not -path '*/test/*' -exec sed -nE "s/^package +([^; ]+).*/\\1.$name/p" {} +
done
# The classes of java itself. They are listed by module, and java.base is the first.
names=$(echo "$*" | tr ' ' '|')
jimage list --include "regex:/java[.][a-z.]+/javax?/.*/($names)[.]class" "$JAVA_HOME/lib/modules" |
  sed -nE 's/^ +(.*)\.class$/\1/p' | tr / .
