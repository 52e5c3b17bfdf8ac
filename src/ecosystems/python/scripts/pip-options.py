import json
from pip._internal.commands import create_command

# pip's own parser, since only it knows its defaults and the order of its files, sections and variables.
options, _ = create_command("install").parse_args([])
indexes = [] if options.no_index else [options.index_url] + options.extra_index_urls
connection = {"cert": options.cert, "trusted": options.trusted_hosts, "proxy": options.proxy}
print(json.dumps({"indexes": indexes, "links": options.find_links, **connection}))
