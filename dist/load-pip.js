"use strict";
// src/ecosystems/python/scripts/load-pip.py
var load_pip_default = "import glob, os, sys\n\ntry:\n    import pip\nexcept ImportError:\n    # A Python without pip may still have the wheel that it puts in new virtual environments.\n    bundled = os.path.join(os.path.dirname(os.__file__), \"ensurepip\", \"_bundled\")\n    wheels = glob.glob(bundled + \"/pip-*.whl\") or glob.glob(\"/usr/share/python-wheels/pip-*.whl\")\n    sys.path[:0] = wheels[:1]\n    import pip\n\n";
Object.defineProperty(exports, "load_pip_default", {
	enumerable: true,
	get: function() {
		return load_pip_default;
	}
});
