import glob, os, sys

try:
    import pip
except ImportError:
    # A Python without pip may still have the wheel that it puts in new virtual environments.
    bundled = os.path.join(os.path.dirname(os.__file__), "ensurepip", "_bundled")
    wheels = glob.glob(bundled + "/pip-*.whl") or glob.glob("/usr/share/python-wheels/pip-*.whl")
    sys.path[:0] = wheels[:1]
    import pip

