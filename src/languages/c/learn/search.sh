# shellcheck shell=bash
# Prints the project's headers as "header FILE", how often its docs and examples include each as "shown COUNT PATH",
# and as "declares NAME FILE" where each argument after the checkout is declared.
cd "$1" || exit 0
shift
headers() {
  find . -type d \( -name '.?*' -o -name 'test*' -o -name 'example*' -o -name 'third?party' -o -name vendor \) -prune \
    -o -type f \( -name '*.h' -o -name '*.hpp' -o -name '*.hh' -o -name '*.hxx' \) -print | sort | head -n 5000
}
headers | sed 's/^/header /'
find . -type f \( -name '*.md' -o -name '*.rst' -o -name '*.adoc' -o -path '*/example*' \) -not -iname 'change*' \
  -exec grep -IhoE '# *include *[<"][A-Za-z0-9_./+-]+' {} + | sed -E 's/.*[<"]//' | sort | uniq -c | sed 's/^ */shown /'
for name; do
  type="^ {0,4}(template.*> )?(# *define|class|struct|enum|enum class|union|namespace|using) ([A-Z_]+ )?$name\\b"
  function="^([A-Za-z_][^=]*[ *&])?$name *\\(|^(typedef.*|\\}|extern.*) \\**$name;|^ +$name( = [^;]*)?,"
  headers | xargs -r grep -lsE "$type|$function" | sed "s/^/declares $name /"
done
