# shellcheck shell=bash
# Prints "NAME PATH" for each package that may be meant by an argument NAME.MEMBER, the likeliest first.
# NAME is empty for a member that is used with no package. The arguments start with the checkout and the project's module.
tree=$1 module=$2
shift 2
packages=$(go list -e -f '{{.Name}} {{.ImportPath}} {{.Dir}}' std ${module:+"$module/..."} | grep -Ev '^\S+ (\S+/)?(internal|vendor)[/ ]')
for use; do
  name=${use%.*} member=${use#*.}
  echo "$packages" | while read -r package path folder; do
    [ "$package" = "$name" ] || [ "$name$path" = "$module" ] || continue
    grep -Eqs "^(func |type |var |const |	)$member\\b" "$folder"/*.go || continue
    # The project's own come first, then the shorter path. Of text/template and html/template, the first is usual.
    case $path in "${module:-.}"*) rank=0 ;; *) rank=1 ;; esac
    echo "$rank ${#path} ${name:-.} $path"
  done | sort -k1,1n -k2,2n -k4,4r | cut -d' ' -f3-
  [ -z "$tree" ] || [ -z "$name" ] ||
    grep -rhoE --include='*.go' "\"[a-z]+\\.[A-Za-z0-9./_-]+/$name(/v[0-9]+)?\"\$" "$tree" |
    grep -v /internal/ | sort | uniq -c | sort -rn | sed -E "s|.*\"(.*)\"|$name \\1|"
done
