"""Finds the project's namespace packages first. Python would prefer an installed package that has an __init__.py."""
import os
import sys
from importlib.machinery import PathFinder


class ProjectFirst:
    def __init__(self, namespaces, roots):
        self.namespaces, self.roots = namespaces, roots

    def find_spec(self, name, path=None, target=None):
        *parents, last = name.split(".")
        if [*parents, last][0] not in self.namespaces:
            return None
        spec = PathFinder.find_spec(name, [os.path.join(root, *parents) for root in self.roots])
        if spec and not spec.has_location:
            own = [folder for root in self.roots for folder in [os.path.join(root, *parents, last)] if os.path.isdir(folder)]
            # A folder that holds only packages is shared with other distributions, as `google` is.
            is_shared = not any(file.endswith(".py") for folder in own for file in os.listdir(folder))
            others = [os.path.join(folder, last) for folder in path or sys.path] if is_shared else []
            spec.submodule_search_locations = list(dict.fromkeys(own + list(filter(os.path.isdir, others))))
        return spec


def install(namespaces, roots):
    sys.meta_path.insert(0, ProjectFirst(namespaces, roots))
