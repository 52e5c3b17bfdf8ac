"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_fs_promises = require("node:fs/promises");
let node_stream_promises = require("node:stream/promises");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function joinValues(array, separator = "|") {
	return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached(getter) {
	return new Cached(getter);
}
function nullish(input) {
	return input === null || input === void 0;
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
	const ratio = val / step;
	const roundedRatio = Math.round(ratio);
	const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
	if (Math.abs(ratio - roundedRatio) < tolerance) return 0;
	return ratio - roundedRatio;
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function rawShape(def) {
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
	return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
	Object.defineProperty(target, key, {
		get() {
			const value = getter();
			assignProp(this, key, value);
			return value;
		},
		enumerable: true,
		configurable: true
	});
}
function putProp(target, key, value) {
	if (key in target) assignProp(target, key, value);
	else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
	const raw = sourceShape(source);
	for (const key of keys) {
		const desc = Object.getOwnPropertyDescriptor(raw, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => {
			const value = source._zod.def.shape[key];
			return wrap ? wrap(value, key) : value;
		});
		else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
	}
}
function mirrorProps(target, source) {
	for (const key of Reflect.ownKeys(source)) {
		const desc = Object.getOwnPropertyDescriptor(source, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => source[key]);
		else putProp(target, key, desc.value);
	}
}
function mergeDefs(...defs) {
	const mergedDescriptors = {};
	for (const def of defs) {
		const descriptors = Object.getOwnPropertyDescriptors(def);
		Object.assign(mergedDescriptors, descriptors);
	}
	return Object.defineProperties({}, mergedDescriptors);
}
function esc(str) {
	return JSON.stringify(str);
}
function slugify(input) {
	return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = cached(() => {
	if (globalConfig.jitless) return false;
	if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) return false;
	try {
		new Function("");
		return true;
	} catch (_) {
		return false;
	}
});
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
function shallowClone(o) {
	if (isPlainObject(o)) return { ...o };
	if (Array.isArray(o)) return [...o];
	if (o instanceof Map) return new Map(o);
	if (o instanceof Set) return new Set(o);
	return o;
}
const propertyKeyTypes = new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function stringifyPrimitive(value) {
	if (typeof value === "bigint") return value.toString() + "n";
	if (typeof value === "string") return `"${value}"`;
	return `${value}`;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
const BIGINT_FORMAT_RANGES = {
	int64: [BigInt("-9223372036854775808"), BigInt("9223372036854775807")],
	uint64: [BigInt(0), BigInt("18446744073709551615")]
};
function pick(schema, mask) {
	const currDef = schema._zod.def;
	const checks = currDef.checks;
	if (checks && checks.length > 0) throw new Error(".pick() cannot be used on object schemas containing refinements");
	const newShape = {};
	mirrorShape(newShape, schema, maskedKeys(schema, mask));
	return clone(schema, mergeDefs(currDef, {
		shape: newShape,
		checks: []
	}));
}
function maskedKeys(schema, mask) {
	const raw = sourceShape(schema);
	const keys = [];
	for (const key of Reflect.ownKeys(mask)) {
		if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) throw new Error(`Unrecognized key: "${String(key)}"`);
		if (mask[key]) keys.push(key);
	}
	return keys;
}
function omit(schema, mask) {
	const currDef = schema._zod.def;
	const checks = currDef.checks;
	if (checks && checks.length > 0) throw new Error(".omit() cannot be used on object schemas containing refinements");
	const omitted = new Set(maskedKeys(schema, mask));
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
	return clone(schema, mergeDefs(currDef, {
		shape: newShape,
		checks: []
	}));
}
function extend(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to extend: expected a plain object");
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) {
		const existingShape = sourceShape(schema);
		for (const key of Reflect.ownKeys(shape)) if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
	}
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
	mirrorProps(newShape, shape);
	return newShape;
}
function safeExtend(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to safeExtend: expected a plain object");
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
	if (!b?._zod?.def) throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
	if (a._zod.def.checks?.length) throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
	const newShape = {};
	mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
	mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
	return clone(a, mergeDefs(a._zod.def, {
		shape: newShape,
		get catchall() {
			return b._zod.def.catchall;
		},
		checks: b._zod.def.checks ?? []
	}));
}
function partial(Class, schema, mask, name = "partial") {
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
	const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class && ((value, key) => selected && !selected.has(key) ? value : new Class({
		type: "optional",
		innerType: value
	})));
	return clone(schema, mergeDefs(schema._zod.def, {
		shape: newShape,
		checks: []
	}));
}
function required(Class, schema, mask) {
	const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => selected && !selected.has(key) ? value : new Class({
		type: "nonoptional",
		innerType: value
	}));
	return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
const highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
	const units = str.length;
	if (!highSurrogate.test(str)) return units;
	let count = units;
	for (let i = 0; i < units - 1; i++) if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
		count--;
		i++;
	}
	return count;
}
function getLengthableOrigin(input) {
	if (Array.isArray(input)) return "array";
	if (typeof input === "string") return "string";
	return "unknown";
}
function parsedType(data) {
	const t = typeof data;
	switch (t) {
		case "number": return Number.isNaN(data) ? "nan" : "number";
		case "object": {
			if (data === null) return "null";
			if (Array.isArray(data)) return "array";
			const obj = data;
			if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) return obj.constructor.name;
		}
	}
	return t;
}
function issue(...args) {
	const [iss, input, inst] = args;
	if (typeof iss === "string") return {
		message: iss,
		code: "custom",
		input,
		inst
	};
	return { ...iss };
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
function derived(computes, table) {
	for (const key in computes) {
		const compute = computes[key];
		Object.defineProperty(table, key, {
			configurable: true,
			enumerable: true,
			get() {
				return own(this, key, compute(this));
			},
			set(value) {
				own(this, key, value);
			}
		});
	}
	return table;
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}
const CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
	const fn = () => value;
	fn[CONSTANT_CATCH] = true;
	return fn;
}
// node_modules/zod/v4/core/core.js
var _a$1;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
var $ZodEncodeError = class extends Error {
	constructor(name) {
		super(`Encountered unidirectional transform during encode: ${name}`);
		this.name = "ZodEncodeError";
	}
};
(_a$1 = globalThis).__zod_globalConfig ?? (_a$1.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config$1(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}
// node_modules/zod/v4/core/errors.js
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = new WeakSet([Object.prototype, Error.prototype]);
const initializer$1 = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodError = $constructor("$ZodError", initializer$1);
function node(obj, key, make) {
	if (!Object.prototype.hasOwnProperty.call(obj, key)) {
		if (key === "__proto__") Object.defineProperty(obj, key, {
			value: make(),
			writable: true,
			enumerable: true,
			configurable: true
		});
		else obj[key] = make();
	}
	return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
	const fieldErrors = {};
	const formErrors = [];
	for (const sub of error.issues) if (sub.path.length > 0) node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
	else formErrors.push(mapper(sub));
	return {
		formErrors,
		fieldErrors
	};
}
function formatError(error, mapper = (issue) => issue.message) {
	const fieldErrors = { _errors: [] };
	const processError = (error, path = []) => {
		for (const issue of error.issues) if (issue.code === "invalid_union" && issue.errors.length) issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
		else if (issue.code === "invalid_key") processError({ issues: issue.issues }, [...path, ...issue.path]);
		else if (issue.code === "invalid_element") processError({ issues: issue.issues }, [...path, ...issue.path]);
		else {
			const fullpath = [...path, ...issue.path];
			if (fullpath.length === 0) fieldErrors._errors.push(mapper(issue));
			else {
				let curr = fieldErrors;
				let i = 0;
				while (i < fullpath.length) {
					const el = fullpath[i];
					const terminal = i === fullpath.length - 1;
					if (el === "_errors") {
						if (terminal) curr._errors.push(mapper(issue));
						i++;
						continue;
					}
					if (!Object.prototype.hasOwnProperty.call(curr, el)) Object.defineProperty(curr, el, {
						value: { _errors: [] },
						enumerable: true,
						writable: true,
						configurable: true
					});
					const node = curr[el];
					if (terminal) node._errors.push(mapper(issue));
					curr = node;
					i++;
				}
			}
		}
	};
	processError(error);
	return fieldErrors;
}
// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
	return {
		callee: params?.callee ?? callee,
		Err: params?.Err
	};
}
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config$1())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config$1())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure$1(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
function failure$1(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config$1())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure$1(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const COMPILE_INVALID = Symbol.for("zod.compile.invalid");
const COMPILE_FALLBACK = Symbol.for("zod.compile.fallback");
const validate = ((schema, value, _ctx) => {
	const validator = schema._zod.bag.validator;
	if (validator !== void 0) {
		if (validator(value) !== COMPILE_INVALID) return true;
		if (validator.definite === true && _ctx === void 0) return false;
	}
	return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
	const ctx = _ctx ? {
		..._ctx,
		async: false,
		abortEarly: true
	} : {
		async: false,
		abortEarly: true
	};
	const fallbackRun = schema._zod.bag.fallbackRun;
	let result;
	if (fallbackRun) {
		ctx[COMPILE_FALLBACK] = true;
		result = fallbackRun({
			value,
			issues: []
		}, ctx);
	} else result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length === 0;
}
const validateAsync$1 = async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true,
		abortEarly: true
	} : {
		async: true,
		abortEarly: true
	};
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length === 0;
};
const _encode = (_Err) => {
	const parse = _parse(_Err);
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			direction: "backward"
		} : { direction: "backward" };
		return parse(schema, value, ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _decode = (_Err) => {
	const parse = _parse(_Err);
	const fn = (schema, value, _ctx, _params) => {
		return parse(schema, value, _ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _encodeAsync = (_Err) => {
	const parseAsync = _parseAsync(_Err);
	const fn = async (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			direction: "backward"
		} : { direction: "backward" };
		return await parseAsync(schema, value, ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _decodeAsync = (_Err) => {
	const parseAsync = _parseAsync(_Err);
	const fn = async (schema, value, _ctx, _params) => {
		return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _safeEncode = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		direction: "backward"
	} : { direction: "backward" };
	return _safeParse(_Err)(schema, value, ctx);
};
const _safeDecode = (_Err) => (schema, value, _ctx) => {
	return _safeParse(_Err)(schema, value, _ctx);
};
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		direction: "backward"
	} : { direction: "backward" };
	return _safeParseAsync(_Err)(schema, value, ctx);
};
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
	return _safeParseAsync(_Err)(schema, value, _ctx);
};
// node_modules/zod/v4/core/regexes.js
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
	return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
const duration$1 = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
const uuid = (version) => {
	if (!version) return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
	return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
const _emoji$1 = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
	return new RegExp(_emoji$1, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
const httpProtocol = /^https?$/;
const e164 = /^\+[1-9]\d{6,14}$/;
const dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
	return new RegExp(`^${source}$`);
}
const date = anchor(dateSource);
function timeSource(args) {
	const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
	return typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
}
function time(args) {
	return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
	const opts = ["Z"];
	if (args.offset) opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
	const qualified = `${timeSource({
		precision: args.precision,
		seconds: true
	})}(?:${opts.join("|")})`;
	const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
	return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
const anyString = /^[\s\S]{0,}$/;
const integer = /^-?\d+$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;
const lowercase = /^[^A-Z]*$/;
const uppercase = /^[^a-z]*$/;
// node_modules/zod/v4/core/checks.js
const $ZodCheck = $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const _whenHasLength = (payload) => {
	const val = payload.value;
	return !nullish(val) && val.length !== void 0;
};
const numericOriginMap = {
	number: "number",
	bigint: "bigint",
	object: "date"
};
const $ZodCheckLessThan = $constructor("$ZodCheckLessThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value <= def.value : payload.value < def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_big",
			maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckGreaterThan = $constructor("$ZodCheckGreaterThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value >= def.value : payload.value > def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_small",
			minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMultipleOf = $constructor("$ZodCheckMultipleOf", (inst, def) => {
	$ZodCheck.init(inst, def);
	inst._zod.check = (payload) => {
		if (typeof payload.value !== typeof def.value) throw new Error("Cannot mix number and bigint in multiple_of check.");
		if (typeof payload.value === "bigint" ? def.value !== BigInt(0) && payload.value % def.value === BigInt(0) : floatSafeRemainder(payload.value, def.value) === 0) return;
		payload.issues.push({
			origin: typeof payload.value,
			code: "not_multiple_of",
			divisor: def.value,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckNumberFormat = $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMaxLength = $constructor("$ZodCheckMaxLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units > def.maximum ? codePointLength(input) : units) <= def.maximum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_big",
			maximum: def.maximum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMinLength = $constructor("$ZodCheckMinLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units) >= def.minimum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_small",
			minimum: def.minimum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckLengthEquals = $constructor("$ZodCheckLengthEquals", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
		if (length === def.length) return;
		const origin = getLengthableOrigin(input);
		const tooBig = length > def.length;
		payload.issues.push({
			origin,
			...tooBig ? {
				code: "too_big",
				maximum: def.length
			} : {
				code: "too_small",
				minimum: def.length
			},
			inclusive: true,
			exact: true,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStringFormat = $constructor("$ZodCheckStringFormat", (inst, def) => {
	var _a, _b;
	$ZodCheck.init(inst, def);
	if (def.pattern) (_a = inst._zod).check ?? (_a.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: def.format,
			input: payload.value,
			...def.pattern ? { pattern: def.pattern.toString() } : {},
			inst,
			continue: !def.abort
		});
	});
	else (_b = inst._zod).check ?? (_b.check = () => {});
});
const $ZodCheckRegex = $constructor("$ZodCheckRegex", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "regex",
			input: payload.value,
			pattern: def.pattern.toString(),
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckLowerCase = $constructor("$ZodCheckLowerCase", (inst, def) => {
	def.pattern ?? (def.pattern = lowercase);
	$ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckUpperCase = $constructor("$ZodCheckUpperCase", (inst, def) => {
	def.pattern ?? (def.pattern = uppercase);
	$ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckIncludes = $constructor("$ZodCheckIncludes", (inst, def) => {
	$ZodCheck.init(inst, def);
	const escapedRegex = escapeRegex(def.includes);
	def.pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
	inst._zod.check = (payload) => {
		if (payload.value.includes(def.includes, def.position)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "includes",
			includes: def.includes,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStartsWith = $constructor("$ZodCheckStartsWith", (inst, def) => {
	$ZodCheck.init(inst, def);
	const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
	def.pattern ?? (def.pattern = pattern);
	inst._zod.check = (payload) => {
		if (payload.value.startsWith(def.prefix)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "starts_with",
			prefix: def.prefix,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckEndsWith = $constructor("$ZodCheckEndsWith", (inst, def) => {
	$ZodCheck.init(inst, def);
	const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
	def.pattern ?? (def.pattern = pattern);
	inst._zod.check = (payload) => {
		if (payload.value.endsWith(def.suffix)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "ends_with",
			suffix: def.suffix,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckOverwrite = $constructor("$ZodCheckOverwrite", (inst, def) => {
	$ZodCheck.init(inst, def);
	inst._zod.check = (payload) => {
		payload.value = def.tx(payload.value);
	};
});
// node_modules/zod/v4/core/doc.js
var Doc = class {
	constructor(args = [], closed = {}) {
		this.content = [];
		this.indent = 0;
		this.args = args;
		this.closed = closed;
	}
	indented(fn) {
		this.indent += 1;
		try {
			fn(this);
		} finally {
			this.indent -= 1;
		}
	}
	write(arg) {
		if (typeof arg === "function") {
			arg(this, { execution: "sync" });
			arg(this, { execution: "async" });
			return;
		}
		const lines = arg.split("\n").filter((x) => x);
		const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
		const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
		for (const line of dedented) this.content.push(line);
	}
	compile() {
		const F = Function;
		const content = this?.content ?? [``];
		return new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {\n${content.join("\n")}\n};`)(...Object.values(this.closed));
	}
};
// node_modules/zod/v4/core/versions.js
const version = {
	major: 4,
	minor: 6,
	patch: 7
};
// node_modules/zod/v4/core/schemas.js
const $ZodType = $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config$1())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodStringFormat = $constructor("$ZodStringFormat", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	$ZodString.init(inst, def);
});
const $ZodGUID = $constructor("$ZodGUID", (inst, def) => {
	def.pattern ?? (def.pattern = guid);
	$ZodStringFormat.init(inst, def);
});
const $ZodUUID = $constructor("$ZodUUID", (inst, def) => {
	if (def.version) {
		const v = {
			v1: 1,
			v2: 2,
			v3: 3,
			v4: 4,
			v5: 5,
			v6: 6,
			v7: 7,
			v8: 8
		}[def.version];
		if (v === void 0) throw new Error(`Invalid UUID version: "${def.version}"`);
		def.pattern ?? (def.pattern = uuid(v));
	} else def.pattern ?? (def.pattern = uuid());
	$ZodStringFormat.init(inst, def);
});
const $ZodEmail = $constructor("$ZodEmail", (inst, def) => {
	def.pattern ?? (def.pattern = email);
	$ZodStringFormat.init(inst, def);
});
function canParseURL(input) {
	try {
		if (typeof URL !== "undefined" && typeof URL.canParse === "function") return URL.canParse(input);
		new URL(input);
		return true;
	} catch {
		return false;
	}
}
function validateURL(trimmed, def) {
	if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) return canParseURL(trimmed) || 2;
	return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
	if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) return 1;
	try {
		if (typeof URL !== "undefined") {
			const URLStatic = URL;
			if (typeof URLStatic.parse === "function") return URLStatic.parse(trimmed) ?? 2;
		}
		return new URL(trimmed);
	} catch {
		return 2;
	}
}
const asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
	return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
	hostname.lastIndex = 0;
	return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
	protocol.lastIndex = 0;
	return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = $constructor("$ZodURL", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		try {
			const trimmed = payload.value.trim();
			const url = validateURL(trimmed, def);
			if (url === 1) {
				payload.issues.push({
					code: "invalid_format",
					format: "url",
					note: "Invalid URL format",
					input: payload.value,
					inst,
					continue: !def.abort
				});
				return;
			}
			if (url === 2) {
				payload.issues.push({
					code: "invalid_format",
					format: "url",
					input: payload.value,
					inst,
					continue: !def.abort
				});
				return;
			}
			if (url === true) {
				payload.value = stripTabAndNewline(trimmed);
				return;
			}
			if (def.hostname && !urlHostnameOk(url, def.hostname)) payload.issues.push({
				code: "invalid_format",
				format: "url",
				note: "Invalid hostname",
				pattern: def.hostname.source,
				input: payload.value,
				inst,
				continue: !def.abort
			});
			if (def.protocol && !urlProtocolOk(url, def.protocol)) payload.issues.push({
				code: "invalid_format",
				format: "url",
				note: "Invalid protocol",
				pattern: def.protocol.source,
				input: payload.value,
				inst,
				continue: !def.abort
			});
			payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
			return;
		} catch (_) {
			payload.issues.push({
				code: "invalid_format",
				format: "url",
				input: payload.value,
				inst,
				continue: !def.abort
			});
		}
	};
});
const $ZodEmoji = $constructor("$ZodEmoji", (inst, def) => {
	def.pattern ?? (def.pattern = emoji());
	$ZodStringFormat.init(inst, def);
});
const $ZodNanoID = $constructor("$ZodNanoID", (inst, def) => {
	if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1)) throw new Error(`Invalid nanoid length: ${def.length}`);
	def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
	$ZodStringFormat.init(inst, def);
});
const $ZodCUID = $constructor("$ZodCUID", (inst, def) => {
	def.pattern ?? (def.pattern = cuid);
	$ZodStringFormat.init(inst, def);
});
const $ZodCUID2 = $constructor("$ZodCUID2", (inst, def) => {
	def.pattern ?? (def.pattern = cuid2);
	$ZodStringFormat.init(inst, def);
});
const $ZodULID = $constructor("$ZodULID", (inst, def) => {
	def.pattern ?? (def.pattern = ulid);
	$ZodStringFormat.init(inst, def);
});
const $ZodXID = $constructor("$ZodXID", (inst, def) => {
	def.pattern ?? (def.pattern = xid);
	$ZodStringFormat.init(inst, def);
});
const $ZodKSUID = $constructor("$ZodKSUID", (inst, def) => {
	def.pattern ?? (def.pattern = ksuid);
	$ZodStringFormat.init(inst, def);
});
const $ZodISODateTime = $constructor("$ZodISODateTime", (inst, def) => {
	def.pattern ?? (def.pattern = datetime(def));
	$ZodStringFormat.init(inst, def);
});
const $ZodISODate = $constructor("$ZodISODate", (inst, def) => {
	def.pattern ?? (def.pattern = date);
	$ZodStringFormat.init(inst, def);
});
const $ZodISOTime = $constructor("$ZodISOTime", (inst, def) => {
	def.pattern ?? (def.pattern = time(def));
	$ZodStringFormat.init(inst, def);
});
const $ZodISODuration = $constructor("$ZodISODuration", (inst, def) => {
	def.pattern ?? (def.pattern = duration$1);
	$ZodStringFormat.init(inst, def);
});
const $ZodIPv4 = $constructor("$ZodIPv4", (inst, def) => {
	def.pattern ?? (def.pattern = ipv4);
	$ZodStringFormat.init(inst, def);
});
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
	if (!ipv6Alphabet.test(value)) return false;
	return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = $constructor("$ZodIPv6", (inst, def) => {
	def.pattern ?? (def.pattern = ipv6);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (!isValidIPv6(payload.value)) payload.issues.push({
			code: "invalid_format",
			format: "ipv6",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCIDRv4 = $constructor("$ZodCIDRv4", (inst, def) => {
	def.pattern ?? (def.pattern = cidrv4);
	$ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
	const parts = value.split("/");
	if (parts.length !== 2) return false;
	const [address, prefix] = parts;
	if (!prefix) return false;
	const prefixNum = Number(prefix);
	if (`${prefixNum}` !== prefix) return false;
	if (prefixNum < 0 || prefixNum > 128) return false;
	return isValidIPv6(address);
}
const $ZodCIDRv6 = $constructor("$ZodCIDRv6", (inst, def) => {
	def.pattern ?? (def.pattern = cidrv6);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (!isValidCIDRv6(payload.value)) payload.issues.push({
			code: "invalid_format",
			format: "cidrv6",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
function isValidBase64(data) {
	if (data === "") return true;
	if (/\s/.test(data)) return false;
	if (data.length % 4 !== 0) return false;
	try {
		atob(data);
		return true;
	} catch {
		return false;
	}
}
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = $constructor("$ZodBase64", (inst, def) => {
	def.pattern ?? (def.pattern = base64Charset);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidBase64(payload.value)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "base64",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
	if (!base64urlCharset.test(data)) return false;
	const base64 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
	return isValidBase64(base64.padEnd(Math.ceil(base64.length / 4) * 4, "="));
}
const $ZodBase64URL = $constructor("$ZodBase64URL", (inst, def) => {
	def.pattern ?? (def.pattern = base64urlCharset);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidBase64URL(payload.value)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "base64url",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodE164 = $constructor("$ZodE164", (inst, def) => {
	def.pattern ?? (def.pattern = e164);
	$ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
	try {
		const tokensParts = token.split(".");
		if (tokensParts.length !== 3) return false;
		const [header] = tokensParts;
		if (!header) return false;
		const parsedHeader = JSON.parse(atob(header));
		if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT") return false;
		if (!parsedHeader.alg) return false;
		if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm)) return false;
		return true;
	} catch {
		return false;
	}
}
const $ZodJWT = $constructor("$ZodJWT", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidJWT(payload.value, def.alg)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "jwt",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodNumber = $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodUnknown = $constructor("$ZodUnknown", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload) => payload;
});
const $ZodNever = $constructor("$ZodNever", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _ctx) => {
		payload.issues.push({
			expected: "never",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$1 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$1(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
const $ZodObjectJIT = $constructor("$ZodObjectJIT", (inst, def) => {
	$ZodObject.init(inst, def);
	const superParse = inst._zod.parse;
	const _normalized = cached(() => normalizeDef(def));
	const memo = globalConfig.memoizer;
	const generateFastpass = (shape) => {
		const normalized = _normalized.value;
		const syms = normalized.symbolKeys;
		const doc = new Doc(["payload", "ctx"], {
			shape,
			inst,
			memo,
			syms
		});
		const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
		const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
		doc.write(`const input = payload.value;`);
		const ids = Object.create(null);
		let counter = 0;
		for (const key of normalized.allKeys) ids[key] = `key_${counter++}`;
		doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
		for (const key of normalized.allKeys) {
			if (key === "__proto__") continue;
			const id = ids[key];
			const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
			const isPresent = `${k} in input`;
			const schema = shape[key];
			const optin = schema?._zod?.optin;
			const isOptionalIn = optin !== void 0;
			const isOptionalOut = schema?._zod?.optout === "optional";
			doc.write(`const ${id} = ${parseStr(k)};`);
			if (isOptionalIn && isOptionalOut) {
				const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
				doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
			} else if (!isOptionalIn) doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
			else {
				doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
				if (optin === "defaulted") doc.write(`newResult[${k}] = ${id}.value;`);
				else doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
			}
		}
		doc.write(`payload.value = newResult;`);
		doc.write(`return payload;`);
		return doc.compile();
	};
	let fastpass;
	const isObject$2 = isObject;
	const jit = !globalConfig.jitless;
	const fastEnabled = jit && allowsEval.value;
	const catchall = def.catchall;
	let value;
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$2(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
			if (!fastpass) fastpass = generateFastpass(def.shape);
			payload = fastpass(payload, ctx);
			if (!catchall) return payload;
			return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
		}
		return superParse(payload, ctx);
	};
});
function handleUnionResults(results, final, inst, ctx) {
	for (const result of results) if (result.issues.length === 0) {
		final.value = result.value;
		return final;
	}
	const nonaborted = results.filter((r) => !aborted(r));
	if (nonaborted.length === 1) {
		final.value = nonaborted[0].value;
		return nonaborted[0];
	}
	final.issues.push({
		code: "invalid_union",
		input: final.value,
		inst,
		errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config$1())))
	});
	return final;
}
const $ZodUnion = $constructor("$ZodUnion", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
	defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
	defineLazyInternal(inst, "values", (zod) => {
		if (zod.def.options.every((o) => o._zod.values)) return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		if (zod.def.options.every((o) => o._zod.pattern)) {
			const patterns = zod.def.options.map((o) => o._zod.pattern);
			return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
		}
	});
	const first = def.options.length === 1 ? def.options[0]._zod.run : null;
	inst._zod.parse = (payload, ctx) => {
		if (first) return first(payload, ctx);
		let async = false;
		const results = [];
		for (const option of def.options) {
			const result = option._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) {
				results.push(result);
				async = true;
			} else {
				if (result.issues.length === 0) return result;
				results.push(result);
			}
		}
		if (!async) return handleUnionResults(results, payload, inst, ctx);
		return Promise.all(results).then((results) => {
			return handleUnionResults(results, payload, inst, ctx);
		});
	};
});
const $ZodIntersection = $constructor("$ZodIntersection", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		const left = def.left._zod.run({
			value: input,
			issues: []
		}, ctx);
		const right = def.right._zod.run({
			value: input,
			issues: []
		}, ctx);
		if (left instanceof Promise || right instanceof Promise) return Promise.all([left, right]).then(([left, right]) => {
			return handleIntersectionResults(payload, left, right);
		});
		return handleIntersectionResults(payload, left, right);
	};
});
function mergeValues(a, b) {
	if (a === b) return {
		valid: true,
		data: a
	};
	if (a instanceof Date && b instanceof Date && +a === +b) return {
		valid: true,
		data: a
	};
	if (isPlainObject(a) && isPlainObject(b)) {
		const bKeys = Object.keys(b);
		const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
		const newObj = {
			...a,
			...b
		};
		if (Object.prototype.hasOwnProperty.call(newObj, "__proto__")) delete newObj.__proto__;
		for (const key of sharedKeys) {
			if (key === "__proto__") continue;
			const sharedValue = mergeValues(a[key], b[key]);
			if (!sharedValue.valid) return {
				valid: false,
				mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
			};
			newObj[key] = sharedValue.data;
		}
		return {
			valid: true,
			data: newObj
		};
	}
	if (Array.isArray(a) && Array.isArray(b)) {
		if (a.length !== b.length) return {
			valid: false,
			mergeErrorPath: []
		};
		const newArray = [];
		for (let index = 0; index < a.length; index++) {
			const sharedValue = mergeValues(a[index], b[index]);
			if (!sharedValue.valid) return {
				valid: false,
				mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
			};
			newArray.push(sharedValue.data);
		}
		return {
			valid: true,
			data: newArray
		};
	}
	return {
		valid: false,
		mergeErrorPath: []
	};
}
function handleIntersectionResults(result, left, right) {
	const unrecKeys = new Map();
	let unrecIssue;
	const keyIssues = new Map();
	const collect = (iss, side) => {
		let keys;
		if (iss.code === "unrecognized_keys" && !iss.path?.length) {
			unrecIssue ?? (unrecIssue = iss);
			keys = iss.keys;
		} else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
			const k = String(iss.path[0]);
			if (!keyIssues.has(k)) keyIssues.set(k, iss);
			keys = [k];
		} else return false;
		for (const k of keys) {
			if (!unrecKeys.has(k)) unrecKeys.set(k, {});
			unrecKeys.get(k)[side] = true;
		}
		return true;
	};
	for (const iss of left.issues) if (!collect(iss, "l")) result.issues.push(iss);
	for (const iss of right.issues) if (!collect(iss, "r")) result.issues.push(iss);
	const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
	if (bothKeys.length) {
		const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
		if (aggregated.length) result.issues.push({
			...unrecIssue,
			keys: aggregated
		});
		for (const k of bothKeys) if (!aggregated.includes(k) && keyIssues.has(k)) result.issues.push(keyIssues.get(k));
	}
	const merged = mergeValues(left.value, right.value);
	if (!merged.valid) {
		if (aborted(result)) return result;
		throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
	}
	result.value = merged.data;
	return result;
}
const $ZodTuple = $constructor("$ZodTuple", (inst, def) => {
	$ZodType.init(inst, def);
	const items = def.items;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				input,
				inst,
				expected: "tuple",
				code: "invalid_type"
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
		const proms = [];
		const optinStart = getTupleOptStart(items, "optin");
		const optoutStart = getTupleOptStart(items, "optout");
		if (!def.rest) {
			if (input.length < optinStart) {
				payload.issues.push({
					code: "too_small",
					minimum: optinStart,
					inclusive: true,
					input,
					inst,
					origin: "array"
				});
				return payload;
			}
			if (input.length > items.length) payload.issues.push({
				code: "too_big",
				maximum: items.length,
				inclusive: true,
				input,
				inst,
				origin: "array"
			});
		}
		const itemResults = new Array(items.length);
		const abortEarly = def.rest ? ctx?.abortEarly : void 0;
		let itemAborted = false;
		for (let i = 0; i < items.length; i++) {
			const r = items[i]._zod.run({
				value: input[i],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((rr) => {
				itemResults[i] = rr;
			}));
			else {
				itemResults[i] = r;
				if (abortEarly && !itemAborted && r.issues.length) itemAborted = aborted(r);
			}
		}
		if (def.rest && !itemAborted) {
			let i = items.length - 1;
			const rest = input.slice(items.length);
			let seen = payload.issues.length;
			for (const el of rest) {
				if (abortEarly && payload.issues.length !== seen) {
					if (aborted(payload, seen)) break;
					seen = payload.issues.length;
				}
				i++;
				const result = def.rest._zod.run({
					value: el,
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((r) => handleTupleResult(r, payload, i)));
				else handleTupleResult(result, payload, i);
			}
		}
		if (proms.length) return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
		return handleTupleResults(itemResults, payload, items, input, optoutStart);
	};
});
function getTupleOptStart(items, key) {
	for (let i = items.length - 1; i >= 0; i--) if (!(key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional")) return i + 1;
	return 0;
}
function handleTupleResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
	for (let i = 0; i < items.length; i++) {
		const r = itemResults[i];
		const isPresent = i < input.length;
		if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
			final.value.length = i;
			break;
		}
		if (r.issues.length) {
			if (!isPresent && i >= optoutStart) {
				final.value.length = i;
				break;
			}
			final.issues.push(...prefixIssues(i, r.issues));
		}
		final.value[i] = r.value;
	}
	for (let i = final.value.length - 1; i >= input.length; i--) if (items[i]._zod.optout === "optional" && final.value[i] === void 0) final.value.length = i;
	else break;
	return final;
}
const $ZodRecord = $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config$1())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config$1())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodTransform = $constructor("$ZodTransform", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "optional";
	globalConfig.memoizer?.guard(inst);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") throw new $ZodEncodeError(inst.constructor.name);
		const _out = def.transform(payload.value, payload);
		if (ctx.async) return (_out instanceof Promise ? _out : Promise.resolve(_out)).then((output) => {
			payload.value = output;
			return payload;
		});
		if (_out instanceof Promise) throw new $ZodAsyncError();
		payload.value = _out;
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodExactOptional = $constructor("$ZodExactOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
	inst._zod.parse = (payload, ctx) => {
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodDefault = $constructor("$ZodDefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) {
			payload.value = def.defaultValue;
			return payload;
		}
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleDefaultResult(result, def));
		return handleDefaultResult(result, def);
	};
});
function handleDefaultResult(payload, def) {
	if (payload.value === void 0) payload.value = def.defaultValue;
	return payload;
}
const $ZodPrefault = $constructor("$ZodPrefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) payload.value = def.defaultValue;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNonOptional = $constructor("$ZodNonOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => {
		const v = zod.def.innerType._zod.values;
		return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleNonOptionalResult(result, inst));
		return handleNonOptionalResult(result, inst);
	};
});
function handleNonOptionalResult(payload, inst) {
	if (!payload.issues.length && payload.value === void 0) payload.issues.push({
		code: "invalid_type",
		expected: "nonoptional",
		input: payload.value,
		inst
	});
	return payload;
}
function handleCatchResult(payload, result, def, ctx) {
	if (!result.issues.length) {
		payload.value = result.value;
		if (result.memo) payload.memo = true;
		return payload;
	}
	payload.value = def.catchValue({
		...result,
		value: payload.value,
		error: { issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config$1())) },
		input: payload.value
	});
	return payload;
}
const $ZodCatch = $constructor("$ZodCatch", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		const result = def.innerType._zod.run({
			value: payload.value,
			issues: []
		}, ctx);
		if (result instanceof Promise) return result.then((result) => handleCatchResult(payload, result, def, ctx));
		return handleCatchResult(payload, result, def, ctx);
	};
});
const $ZodPipe = $constructor("$ZodPipe", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
	defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
	defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") {
			const right = def.out._zod.run(payload, ctx);
			if (right instanceof Promise) return right.then((right) => handlePipeResult(right, def.in, ctx));
			return handlePipeResult(right, def.in, ctx);
		}
		const left = def.in._zod.run(payload, ctx);
		if (left instanceof Promise) return left.then((left) => handlePipeResult(left, def.out, ctx));
		return handlePipeResult(left, def.out, ctx);
	};
});
function handlePipeResult(left, next, ctx) {
	if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
		left.aborted = true;
		return left;
	}
	return next._zod.run({
		value: left.value,
		issues: left.issues
	}, ctx);
}
const $ZodReadonly = $constructor("$ZodReadonly", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then(handleReadonlyResult);
		return handleReadonlyResult(result);
	};
});
function handleReadonlyResult(payload) {
	if (!payload.memo) payload.value = Object.freeze(payload.value);
	return payload;
}
const $ZodCustom = $constructor("$ZodCustom", (inst, def) => {
	$ZodCheck.init(inst, def);
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _) => {
		return payload;
	};
	inst._zod.check = (payload) => {
		const input = payload.value;
		const r = def.fn(input);
		if (r instanceof Promise) return r.then((r) => handleRefineResult(r, payload, input, inst));
		handleRefineResult(r, payload, input, inst);
	};
});
function handleRefineResult(result, payload, input, inst) {
	if (!result) {
		const _iss = {
			code: "custom",
			input,
			inst,
			path: [...inst._zod.def.path ?? []],
			continue: !inst._zod.def.abort
		};
		if (inst._zod.def.params) _iss.params = inst._zod.def.params;
		payload.issues.push(issue(_iss));
	}
}
// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
	constructor() {
		super(`Cannot parse a reference cycle that closes through a transform`);
		this.name = "ZodCyclicError";
	}
};
const STATE = "~memo";
const NO_ISSUES = [];
function isRef(value) {
	return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
	return issues.map((iss) => iss.path ? {
		...iss,
		path: iss.path.slice()
	} : { ...iss });
}
const recursive = new WeakMap();
const NONE = 0;
const ASSUMED = 1;
const PROVEN = 2;
function isRecursive(inst, stack, resolve) {
	const cached = recursive.get(inst);
	if (cached !== void 0) return cached ? PROVEN : NONE;
	if (stack.has(inst)) return PROVEN;
	stack.add(inst);
	let result = NONE;
	const check = (child) => {
		if (result !== PROVEN && child?._zod) {
			const answer = isRecursive(child, stack, resolve);
			if (answer > result) result = answer;
		}
	};
	const shape = (sh, spread) => {
		let answer = NONE;
		for (const key of Reflect.ownKeys(sh)) {
			const desc = Object.getOwnPropertyDescriptor(sh, key);
			if (spread && !desc.enumerable) continue;
			const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
			if (child > answer) answer = child;
		}
		return answer;
	};
	const merge = (answer) => {
		if (answer > result) result = answer;
	};
	const def = inst._zod.def;
	switch (def.type) {
		case "object": {
			const raw = rawShape(def);
			merge(raw ? shape(raw, true) : ASSUMED);
			check(def.catchall);
			break;
		}
		case "array":
			check(def.element);
			break;
		case "tuple":
			for (const el of def.items) check(el);
			check(def.rest);
			break;
		case "record":
		case "map":
			check(def.keyType);
			check(def.valueType);
			break;
		case "set":
			check(def.valueType);
			break;
		case "union":
			for (const el of def.options) check(el);
			break;
		case "intersection":
			check(def.left);
			check(def.right);
			break;
		case "optional":
		case "nullable":
		case "default":
		case "prefault":
		case "catch":
		case "readonly":
		case "nonoptional":
		case "promise":
		case "success":
			check(def.innerType);
			break;
		case "pipe":
			check(def.in);
			check(def.out);
			break;
		case "function":
			check(def.input);
			check(def.output);
			break;
		case "lazy": {
			const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : void 0);
			merge(inner ? isRecursive(inner, stack, false) : ASSUMED);
			break;
		}
		case "template_literal":
		case "string":
		case "number":
		case "int":
		case "boolean":
		case "bigint":
		case "symbol":
		case "undefined":
		case "null":
		case "void":
		case "never":
		case "any":
		case "unknown":
		case "date":
		case "nan":
		case "enum":
		case "literal":
		case "file":
		case "transform":
		case "custom": break;
		default: for (const key in def) {
			const desc = Object.getOwnPropertyDescriptor(def, key);
			if (!desc || desc.get) continue;
			const value = desc.value;
			if (!value || typeof value !== "object") continue;
			if (value._zod) check(value);
			else if (Array.isArray(value)) for (const el of value) check(el);
		}
	}
	stack.delete(inst);
	return settle(inst, result);
}
function settle(inst, answer) {
	if (answer !== ASSUMED) recursive.set(inst, answer === PROVEN);
	return answer;
}
function bucketFor(state, inst) {
	let bucket = state.buckets.get(inst);
	if (!bucket) {
		bucket = new WeakMap();
		state.buckets.set(inst, bucket);
	}
	return bucket;
}
let handoff;
const open = [];
const memo = {
	alloc(_inst, payload, empty) {
		const bucket = handoff;
		if (!bucket) return empty;
		handoff = void 0;
		const entry = {
			value: empty,
			issues: null
		};
		bucket.set(payload.value, entry);
		open.push(entry);
		return empty;
	},
	guard(inst) {
		var _a;
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred.push(() => {
			const base = inst._zod.parse;
			const wrapped = (payload, ctx) => {
				if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value)) throw new $ZodCyclicError();
				return base(payload, ctx);
			};
			inst._zod.parse = wrapped;
			if (inst._zod.run === base) inst._zod.run = wrapped;
		});
	},
	attach(inst) {
		var _a;
		let isRecursiveInst;
		let rechecked = false;
		let lastCtx;
		let lastBucket;
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred.push(() => {
			const base = inst._zod.parse;
			const wrapped = (payload, ctx) => {
				if (isRecursiveInst === void 0) {
					const walked = isRecursive(inst, new Set(), false);
					if (walked === NONE) {
						inst._zod.parse = base;
						if (inst._zod.run === wrapped) inst._zod.run = base;
						return base(payload, ctx);
					}
					if (walked === PROVEN || rechecked) isRecursiveInst = true;
					else rechecked = true;
				}
				const input = payload.value;
				if (!isRef(input)) return base(payload, ctx);
				let state = ctx[STATE];
				if (!state) {
					state = {
						buckets: new WeakMap(),
						backEdges: void 0
					};
					ctx[STATE] = state;
				}
				let bucket;
				if (lastCtx === ctx) bucket = lastBucket;
				else {
					bucket = bucketFor(state, inst);
					lastCtx = ctx;
					lastBucket = bucket;
				}
				const hit = bucket.get(input);
				if (hit) {
					payload.value = hit.value;
					if (hit.issues) {
						if (hit.issues.length) payload.issues.push(...cloneIssues(hit.issues));
					} else {
						payload.memo = true;
						state.backEdges ?? (state.backEdges = new WeakSet());
						state.backEdges.add(hit.value);
					}
					return payload;
				}
				handoff = bucket;
				const depth = open.length;
				const result = base(payload, ctx);
				handoff = void 0;
				const entry = open.length > depth ? open.pop() : void 0;
				if (result instanceof Promise) return result.then((r) => {
					if (entry) entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
					return r;
				});
				if (entry) entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
				return result;
			};
			inst._zod.parse = wrapped;
			if (inst._zod.run === base) inst._zod.run = wrapped;
		});
	}
};
function memoizer() {
	return memo;
}
function isBackEdge(ctx, value) {
	const backEdges = ctx[STATE]?.backEdges;
	return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}
// node_modules/zod/v4/locales/en.js
const error$1 = () => {
	const Sizable = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(origin) {
		return Sizable[origin] ?? null;
	}
	const FormatDictionary = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	};
	const TypeDictionary = { nan: "NaN" };
	function getTypeName(type, input) {
		if (type === "number" && typeof input === "number" && !Number.isFinite(input)) return String(input);
		return TypeDictionary[type] ?? type;
	}
	return (issue) => {
		switch (issue.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(issue.expected)}, received ${getTypeName(parsedType(issue.input), issue.input)}`;
			case "invalid_value":
				if (issue.values.length === 1) return `Invalid input: expected ${stringifyPrimitive(issue.values[0])}`;
				return `Invalid option: expected one of ${joinValues(issue.values, "|")}`;
			case "too_big": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
				return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
			}
			case "too_small": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
				return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
			}
			case "invalid_format": {
				const _issue = issue;
				if (_issue.format === "starts_with") return `Invalid string: must start with "${_issue.prefix}"`;
				if (_issue.format === "ends_with") return `Invalid string: must end with "${_issue.suffix}"`;
				if (_issue.format === "includes") return `Invalid string: must include "${_issue.includes}"`;
				if (_issue.format === "regex") return `Invalid string: must match pattern ${_issue.pattern}`;
				return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${issue.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${joinValues(issue.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${issue.origin}`;
			case "invalid_union":
				if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) return `Invalid discriminator value. Expected ${issue.options.map((o) => `'${o}'`).join(" | ")}`;
				if (issue.inclusive === false) return "Invalid input: more than one option matched";
				return "Invalid input";
			case "invalid_element": return `Invalid value in ${issue.origin}`;
			default: return `Invalid input`;
		}
	};
};
function en_default() {
	return { localeError: error$1() };
}
// node_modules/zod/v4/core/registries.js
var _a;
var $ZodRegistry = class {
	constructor() {
		this._map = new WeakMap();
		this._idmap = new Map();
	}
	add(schema, ..._meta) {
		const meta = _meta[0];
		this._map.set(schema, meta);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.set(meta.id, schema);
		return this;
	}
	clear() {
		this._map = new WeakMap();
		this._idmap = new Map();
		return this;
	}
	remove(schema) {
		const meta = this._map.get(schema);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.delete(meta.id);
		this._map.delete(schema);
		return this;
	}
	get(schema) {
		const p = schema._zod.parent;
		if (p) {
			const pm = { ...this.get(p) ?? {} };
			delete pm.id;
			const f = {
				...pm,
				...this._map.get(schema)
			};
			return Object.keys(f).length ? f : void 0;
		}
		return this._map.get(schema);
	}
	has(schema) {
		return this._map.has(schema);
	}
};
function registry() {
	return new $ZodRegistry();
}
(_a = globalThis).__zod_globalRegistry ?? (_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
function _email(Class, params) {
	return new Class({
		type: "string",
		format: "email",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _guid(Class, params) {
	return new Class({
		type: "string",
		format: "guid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _uuid(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _uuidv4(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v4",
		...normalizeParams(params)
	});
}
function _uuidv6(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v6",
		...normalizeParams(params)
	});
}
function _uuidv7(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v7",
		...normalizeParams(params)
	});
}
function _url(Class, params) {
	return new Class({
		type: "string",
		format: "url",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _emoji(Class, params) {
	return new Class({
		type: "string",
		format: "emoji",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _nanoid(Class, params) {
	return new Class({
		type: "string",
		format: "nanoid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _cuid(Class, params) {
	return new Class({
		type: "string",
		format: "cuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _cuid2(Class, params) {
	return new Class({
		type: "string",
		format: "cuid2",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _ulid(Class, params) {
	return new Class({
		type: "string",
		format: "ulid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _xid(Class, params) {
	return new Class({
		type: "string",
		format: "xid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _ksuid(Class, params) {
	return new Class({
		type: "string",
		format: "ksuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _ipv4(Class, params) {
	return new Class({
		type: "string",
		format: "ipv4",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _ipv6(Class, params) {
	return new Class({
		type: "string",
		format: "ipv6",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _cidrv4(Class, params) {
	return new Class({
		type: "string",
		format: "cidrv4",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _cidrv6(Class, params) {
	return new Class({
		type: "string",
		format: "cidrv6",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _base64(Class, params) {
	return new Class({
		type: "string",
		format: "base64",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _base64url(Class, params) {
	return new Class({
		type: "string",
		format: "base64url",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _e164(Class, params) {
	return new Class({
		type: "string",
		format: "e164",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _jwt(Class, params) {
	return new Class({
		type: "string",
		format: "jwt",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
function _isoDateTime(Class, params) {
	return new Class({
		type: "string",
		format: "datetime",
		check: "string_format",
		offset: false,
		local: false,
		precision: null,
		...normalizeParams(params)
	});
}
function _isoDate(Class, params) {
	return new Class({
		type: "string",
		format: "date",
		check: "string_format",
		...normalizeParams(params)
	});
}
function _isoTime(Class, params) {
	return new Class({
		type: "string",
		format: "time",
		check: "string_format",
		precision: null,
		...normalizeParams(params)
	});
}
function _isoDuration(Class, params) {
	return new Class({
		type: "string",
		format: "duration",
		check: "string_format",
		...normalizeParams(params)
	});
}
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
function _unknown(Class) {
	return new Class({ type: "unknown" });
}
function _never(Class, params) {
	return new Class({
		type: "never",
		...normalizeParams(params)
	});
}
function _lt(value, params) {
	return new $ZodCheckLessThan({
		check: "less_than",
		...normalizeParams(params),
		value,
		inclusive: false
	});
}
function _lte(value, params) {
	return new $ZodCheckLessThan({
		check: "less_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _gt(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: false
	});
}
function _gte(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _multipleOf(value, params) {
	return new $ZodCheckMultipleOf({
		check: "multiple_of",
		...normalizeParams(params),
		value
	});
}
function _maxLength(maximum, params) {
	return new $ZodCheckMaxLength({
		check: "max_length",
		...normalizeParams(params),
		maximum
	});
}
function _minLength(minimum, params) {
	return new $ZodCheckMinLength({
		check: "min_length",
		...normalizeParams(params),
		minimum
	});
}
function _length(length, params) {
	return new $ZodCheckLengthEquals({
		check: "length_equals",
		...normalizeParams(params),
		length
	});
}
function _regex(pattern, params) {
	return new $ZodCheckRegex({
		check: "string_format",
		format: "regex",
		...normalizeParams(params),
		pattern
	});
}
function _lowercase(params) {
	return new $ZodCheckLowerCase({
		check: "string_format",
		format: "lowercase",
		...normalizeParams(params)
	});
}
function _uppercase(params) {
	return new $ZodCheckUpperCase({
		check: "string_format",
		format: "uppercase",
		...normalizeParams(params)
	});
}
function _includes(includes, params) {
	return new $ZodCheckIncludes({
		check: "string_format",
		format: "includes",
		...normalizeParams(params),
		includes
	});
}
function _startsWith(prefix, params) {
	return new $ZodCheckStartsWith({
		check: "string_format",
		format: "starts_with",
		...normalizeParams(params),
		prefix
	});
}
function _endsWith(suffix, params) {
	return new $ZodCheckEndsWith({
		check: "string_format",
		format: "ends_with",
		...normalizeParams(params),
		suffix
	});
}
function _overwrite(tx) {
	return new $ZodCheckOverwrite({
		check: "overwrite",
		tx
	});
}
function _normalize(form) {
	return _overwrite((input) => input.normalize(form));
}
function _trim() {
	return _overwrite((input) => input.trim());
}
function _toLowerCase() {
	return _overwrite((input) => input.toLowerCase());
}
function _toUpperCase() {
	return _overwrite((input) => input.toUpperCase());
}
function _slugify() {
	return _overwrite((input) => slugify(input));
}
function _array(Class, element, params) {
	return new Class({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
function _refine(Class, fn, _params) {
	return new Class({
		type: "custom",
		check: "custom",
		fn,
		...normalizeParams(_params)
	});
}
function _superRefine(fn, params) {
	const ch = _check((payload) => {
		payload.addIssue = (issue$2) => {
			if (typeof issue$2 === "string") payload.issues.push(issue(issue$2, payload.value, ch._zod.def));
			else {
				const _issue = issue$2;
				if (_issue.fatal) _issue.continue = false;
				_issue.code ?? (_issue.code = "custom");
				if (!("input" in _issue)) _issue.input = payload.value;
				_issue.inst ?? (_issue.inst = ch);
				_issue.continue ?? (_issue.continue = !ch._zod.def.abort);
				payload.issues.push(issue(_issue));
			}
		};
		return fn(payload.value, payload);
	}, params);
	return ch;
}
function _check(fn, params) {
	const ch = new $ZodCheck({
		check: "custom",
		...normalizeParams(params)
	});
	ch._zod.check = fn;
	return ch;
}
// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
	for (const source of sources) for (const key of Reflect.ownKeys(source)) if (Object.prototype.propertyIsEnumerable.call(source, key)) assignProp(target, key, source[key]);
	return target;
}
function initializeContext(params) {
	let target = params?.target ?? "draft-2020-12";
	if (target === "draft-4") target = "draft-04";
	if (target === "draft-7") target = "draft-07";
	return {
		processors: params.processors ?? {},
		metadataRegistry: params?.metadata ?? globalRegistry,
		target,
		unrepresentable: params?.unrepresentable ?? "throw",
		override: params?.override ?? (() => {}),
		io: params?.io ?? "output",
		counter: 0,
		seen: new Map(),
		sharedDefsExtractedFor: void 0,
		sharedEmitDoneFor: void 0,
		cycles: params?.cycles ?? "ref",
		reused: params?.reused ?? "inline",
		intersections: [],
		deferred: [],
		external: params?.external ?? void 0
	};
}
function handleUnrepresentable(schema, ctx, json, params, message) {
	const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({
		zodSchema: schema,
		path: params.path,
		message
	}) : ctx.unrepresentable;
	if (result === "any") return false;
	if (result === void 0 || result === "throw") throw new Error(message);
	Object.assign(json, result);
	return true;
}
function processSchema(schema, ctx, _params = {
	path: [],
	schemaPath: []
}) {
	var _a;
	const def = schema._zod.def;
	const seen = ctx.seen.get(schema);
	if (seen) {
		seen.count++;
		if (_params.schemaPath.includes(schema)) seen.cycle = _params.path;
		return seen.schema;
	}
	const result = {
		schema: {},
		count: 1,
		cycle: void 0,
		path: _params.path
	};
	ctx.seen.set(schema, result);
	ctx.sharedDefsExtractedFor = void 0;
	ctx.sharedEmitDoneFor = void 0;
	const overrideSchema = schema._zod.toJSONSchema?.();
	if (overrideSchema) result.schema = overrideSchema;
	else {
		const params = {
			..._params,
			schemaPath: [..._params.schemaPath, schema],
			path: _params.path
		};
		if (schema._zod.processJSONSchema) schema._zod.processJSONSchema(ctx, result.schema, params);
		else {
			const _json = result.schema;
			const processor = ctx.processors[def.type];
			if (!processor) throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
			processor(schema, ctx, _json, params);
		}
		const parent = schema._zod.parent;
		if (parent) {
			if (!result.ref) result.ref = parent;
			processSchema(parent, ctx, params);
			ctx.seen.get(parent).isParent = true;
		}
	}
	const meta = ctx.metadataRegistry.get(schema);
	if (meta) assignProps(result.schema, meta);
	if (ctx.io === "input" && isTransforming(schema)) {
		delete result.schema.examples;
		delete result.schema.default;
	}
	if (ctx.io === "input" && "_prefault" in result.schema) (_a = result.schema).default ?? (_a.default = result.schema._prefault);
	delete result.schema._prefault;
	return ctx.seen.get(schema).schema;
}
function encodeJSONPointerSegment(segment) {
	return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
	const root = ctx.seen.get(schema);
	if (!root) throw new Error("Unprocessed schema. This is a bug in Zod.");
	if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external) return;
	const idToSchema = new Map();
	for (const entry of ctx.seen.entries()) {
		const id = ctx.metadataRegistry.get(entry[0])?.id;
		if (id) {
			const existing = idToSchema.get(id);
			if (existing && existing !== entry[0]) throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
			idToSchema.set(id, entry[0]);
		}
	}
	const makeURI = (entry) => {
		const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
		if (ctx.external) {
			const externalId = ctx.external.registry.get(entry[0])?.id;
			const uriGenerator = ctx.external.uri ?? ((id) => id);
			if (externalId) return { ref: uriGenerator(externalId) };
			const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
			entry[1].defId = id;
			return {
				defId: id,
				ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}`
			};
		}
		const uriPrefix = `#`;
		const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
		if (entry[1] === root && !entry[1].schema.id) return { ref: uriPrefix };
		const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
		return {
			defId,
			ref: defUriPrefix + encodeJSONPointerSegment(defId)
		};
	};
	const extractToDef = (entry) => {
		if (entry[1].schema.$ref) return;
		const seen = entry[1];
		const { ref, defId } = makeURI(entry);
		seen.def = { ...seen.schema };
		if (defId) seen.defId = defId;
		const schema = seen.schema;
		for (const key in schema) delete schema[key];
		schema.$ref = ref;
	};
	if (ctx.cycles === "throw") for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (seen.cycle) throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
	}
	for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (schema === entry[0]) {
			extractToDef(entry);
			continue;
		}
		if (ctx.external) {
			const ext = ctx.external.registry.get(entry[0])?.id;
			if (schema !== entry[0] && ext) {
				extractToDef(entry);
				continue;
			}
		}
		if (ctx.metadataRegistry.get(entry[0])?.id) {
			extractToDef(entry);
			continue;
		}
		if (seen.cycle) {
			extractToDef(entry);
			continue;
		}
		if (seen.count > 1) {
			if (ctx.reused === "ref") extractToDef(entry);
		}
	}
	if (ctx.external) ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
	const options = schema.anyOf;
	if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0) return;
	const types = [];
	for (const option of options) {
		if (!option || typeof option !== "object") return;
		compactTypeUnion(option);
		const keys = Object.keys(option);
		if (keys.length !== 1 || keys[0] !== "type") return;
		const type = option.type;
		for (const member of Array.isArray(type) ? type : [type]) {
			if (typeof member !== "string") return;
			if (!types.includes(member)) types.push(member);
		}
	}
	delete schema.anyOf;
	schema.type = types.length === 1 ? types[0] : types;
}
const FOLDABLE_KEYS = new Set([
	"type",
	"properties",
	"required",
	"additionalProperties"
]);
const UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
	const extra = member.additionalProperties;
	if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null) return null;
	return Object.keys(extra).length ? extra : null;
}
function foldObjects(members) {
	const objects = [];
	for (const member of members) {
		if (typeof member !== "object" || member.type !== "object") return null;
		for (const key in member) if (!FOLDABLE_KEYS.has(key)) return null;
		objects.push(member);
	}
	const properties = {};
	const required = new Set();
	for (const object of objects) {
		for (const key in object.properties) {
			if (Object.prototype.hasOwnProperty.call(properties, key)) continue;
			const parts = [];
			for (const other of objects) {
				const part = other.properties?.[key] ?? undeclaredConstraint(other);
				if (part === null || part === void 0) continue;
				if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part))) parts.push(part);
			}
			assignProp(properties, key, parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts });
		}
		for (const key of object.required ?? []) required.add(key);
	}
	const folded = {
		type: "object",
		properties
	};
	if (required.size) folded.required = [...required];
	if (objects.every((object) => object.additionalProperties === false)) folded.additionalProperties = false;
	else {
		const constraints = [];
		for (const object of objects) {
			const constraint = undeclaredConstraint(object);
			if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint))) constraints.push(constraint);
		}
		if (constraints.length === 1) folded.additionalProperties = constraints[0];
		else if (constraints.length > 1) folded.additionalProperties = { allOf: constraints };
	}
	return folded;
}
function foldIntersection(json) {
	const allOf = json.allOf;
	if (!Array.isArray(allOf) || allOf.length < 2) return;
	for (const key of FOLDABLE_KEYS) if (key in json) return;
	const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
	let folded = null;
	if (!unions.length) folded = foldObjects(allOf);
	else {
		const union = unions[0];
		const keyword = UNION_KEYS.find((k) => Array.isArray(union[k]));
		if (Object.keys(union).length !== 1) return;
		const rest = allOf.filter((m) => m !== union);
		const branches = union[keyword].map((branch) => foldObjects([...rest, branch]));
		if (branches.some((b) => !b)) return;
		folded = { [keyword]: branches };
	}
	if (!folded) return;
	delete json.allOf;
	assignProps(json, folded);
}
function finalize(ctx, schema) {
	const root = ctx.seen.get(schema);
	if (!root) throw new Error("Unprocessed schema. This is a bug in Zod.");
	const flattenRef = (zodSchema) => {
		const seen = ctx.seen.get(zodSchema);
		if (seen.ref === null) return;
		const schema = seen.def ?? seen.schema;
		const _cached = { ...schema };
		const ref = seen.ref;
		seen.ref = null;
		if (ref) {
			flattenRef(ref);
			const refSeen = ctx.seen.get(ref);
			const refSchema = refSeen.schema;
			if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
				schema.allOf = schema.allOf ?? [];
				schema.allOf.push(refSchema);
			} else assignProps(schema, refSchema);
			assignProps(schema, _cached);
			if (zodSchema._zod.parent === ref) for (const key in schema) {
				if (key === "$ref" || key === "allOf") continue;
				if (!(key in _cached)) delete schema[key];
			}
			if (refSchema.$ref && refSeen.def) for (const key in schema) {
				if (key === "$ref" || key === "allOf") continue;
				if (key in refSeen.def && JSON.stringify(schema[key]) === JSON.stringify(refSeen.def[key])) delete schema[key];
			}
		}
		const parent = zodSchema._zod.parent;
		if (parent && parent !== ref) {
			flattenRef(parent);
			const parentSeen = ctx.seen.get(parent);
			if (parentSeen?.schema.$ref) {
				schema.$ref = parentSeen.schema.$ref;
				if (parentSeen.def) for (const key in schema) {
					if (key === "$ref" || key === "allOf") continue;
					if (key in parentSeen.def && JSON.stringify(schema[key]) === JSON.stringify(parentSeen.def[key])) delete schema[key];
				}
			}
		}
		ctx.override({
			zodSchema,
			jsonSchema: schema,
			path: seen.path ?? []
		});
	};
	if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
		for (const entry of [...ctx.seen.entries()].reverse()) flattenRef(entry[0]);
		if (ctx.target !== "openapi-3.0") for (const entry of ctx.seen.entries()) compactTypeUnion(entry[1].def ?? entry[1].schema);
		for (const rewrite of ctx.deferred) rewrite();
		if (ctx.intersections.length) {
			const carriers = new Map();
			for (const seen of ctx.seen.values()) for (const json of [seen.schema, seen.def]) {
				const allOf = json?.allOf;
				if (!Array.isArray(allOf)) continue;
				const existing = carriers.get(allOf);
				if (existing) existing.push(json);
				else carriers.set(allOf, [json]);
			}
			for (const allOf of ctx.intersections) for (const json of carriers.get(allOf) ?? []) foldIntersection(json);
		}
	}
	const result = {};
	if (ctx.target === "draft-2020-12") result.$schema = "https://json-schema.org/draft/2020-12/schema";
	else if (ctx.target === "draft-07") result.$schema = "http://json-schema.org/draft-07/schema#";
	else if (ctx.target === "draft-04") result.$schema = "http://json-schema.org/draft-04/schema#";
	else ctx.target;
	if (ctx.external?.uri) {
		const id = ctx.external.registry.get(schema)?.id;
		if (!id) throw new Error("Schema is missing an `id` property");
		result.$id = ctx.external.uri(id);
	}
	assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
	const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
	if (rootMetaId !== void 0 && result.id === rootMetaId) delete result.id;
	const defs = ctx.external?.defs ?? {};
	if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (seen.def && seen.defId) {
			if (seen.def.id === seen.defId) delete seen.def.id;
			assignProp(defs, seen.defId, seen.def);
		}
	}
	if (ctx.external) ctx.sharedEmitDoneFor = ctx.external;
	if (ctx.external) {} else if (Object.keys(defs).length > 0) {
		if (ctx.target === "draft-2020-12") result.$defs = defs;
		else result.definitions = defs;
	}
	try {
		const finalized = JSON.parse(JSON.stringify(result));
		Object.defineProperty(finalized, "~standard", {
			value: {
				...schema["~standard"],
				jsonSchema: {
					input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
					output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
				}
			},
			enumerable: false,
			writable: false
		});
		return finalized;
	} catch (_err) {
		throw new Error("Error converting schema to JSON.");
	}
}
function isTransforming(_schema, _ctx) {
	const ctx = _ctx ?? { seen: new Set() };
	if (ctx.seen.has(_schema)) return false;
	ctx.seen.add(_schema);
	const def = _schema._zod.def;
	if (def.type === "transform") return true;
	if (def.type === "array") return isTransforming(def.element, ctx);
	if (def.type === "set") return isTransforming(def.valueType, ctx);
	if (def.type === "lazy") return isTransforming(def.getter(), ctx);
	if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") return isTransforming(def.innerType, ctx);
	if (def.type === "intersection") return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
	if (def.type === "record" || def.type === "map") return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
	if (def.type === "pipe") {
		if (_schema._zod.traits.has("$ZodCodec")) return true;
		return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
	}
	if (def.type === "object") {
		for (const key in def.shape) if (isTransforming(def.shape[key], ctx)) return true;
		return false;
	}
	if (def.type === "union") {
		for (const option of def.options) if (isTransforming(option, ctx)) return true;
		return false;
	}
	if (def.type === "tuple") {
		for (const item of def.items) if (isTransforming(item, ctx)) return true;
		if (def.rest && isTransforming(def.rest, ctx)) return true;
		return false;
	}
	return false;
}
const createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
	const ctx = initializeContext({
		...params,
		processors
	});
	processSchema(schema, ctx);
	extractDefs(ctx, schema);
	return finalize(ctx, schema);
};
const createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
	const { libraryOptions, target } = params ?? {};
	const ctx = initializeContext({
		...libraryOptions ?? {},
		target,
		io,
		processors
	});
	processSchema(schema, ctx);
	extractDefs(ctx, schema);
	return finalize(ctx, schema);
};
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin = (agg, key, value) => {
	if (agg[key] === void 0 || value > agg[key]) agg[key] = value;
};
const narrowMax = (agg, key, value) => {
	if (agg[key] === void 0 || value < agg[key]) agg[key] = value;
};
const narrowBoth = (agg, value) => {
	narrowMin(agg, "minimum", value);
	narrowMax(agg, "maximum", value);
};
const addDivisor = (agg, value) => {
	agg.multipleOf ?? (agg.multipleOf = []);
	if (!agg.multipleOf.includes(value)) agg.multipleOf.push(value);
};
const addPattern = (agg, pattern) => {
	agg.patterns ?? (agg.patterns = new Set());
	agg.patterns.add(pattern);
};
const intersectMime = (agg, mime) => {
	agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
const setFormat = (agg, format) => {
	agg.format = format;
	if (format.includes("int")) agg.isInt = true;
};
const minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
const maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
const formatContributor = (ranges) => (agg, def) => {
	setFormat(agg, def.format);
	const [minimum, maximum] = ranges[def.format];
	narrowMin(agg, "minimum", minimum);
	narrowMax(agg, "maximum", maximum);
};
const contributors = {
	greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
	less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
	multiple_of: (agg, def) => addDivisor(agg, def.value),
	number_format: formatContributor(NUMBER_FORMAT_RANGES),
	bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
	min_length: minContributor,
	max_length: maxContributor,
	length_equals: (agg, def) => narrowBoth(agg, def.length),
	min_size: minContributor,
	max_size: maxContributor,
	size_equals: (agg, def) => narrowBoth(agg, def.size),
	string_format: (agg, def) => {
		setFormat(agg, def.format);
		if (def.pattern) addPattern(agg, def.pattern);
		if (def.format === "base64" || def.format === "base64url") agg.contentEncoding = def.format;
		if (def.local || def.precision === -1) agg.laxFormat = true;
	},
	mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
	const agg = {};
	const def = schema._zod.def;
	const list = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
	for (const ch of list) contributors[ch._zod.def.check]?.(agg, ch._zod.def);
	const bag = schema._zod.bag;
	if (bag.minimum !== void 0) narrowMin(agg, "minimum", bag.minimum);
	if (bag.exclusiveMinimum !== void 0) narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
	if (bag.maximum !== void 0) narrowMax(agg, "maximum", bag.maximum);
	if (bag.exclusiveMaximum !== void 0) narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
	if (bag.multipleOf !== void 0) addDivisor(agg, bag.multipleOf);
	if (bag.format !== void 0) {
		agg.format ?? (agg.format = bag.format);
		if (bag.format.includes("int")) agg.isInt = true;
	}
	if (bag.mime) intersectMime(agg, bag.mime);
	for (const pattern of bag.patterns ?? []) addPattern(agg, pattern);
	return agg;
}
const formatMap = {
	guid: "uuid",
	url: "uri",
	datetime: "date-time",
	json_string: "json-string",
	regex: ""
};
const exactPatterns = new Map([[base64Charset, base64], [base64urlCharset, base64url]]);
const exactPattern = (p) => exactPatterns.get(p) ?? p;
const stringProcessor = (schema, ctx, _json, _params) => {
	const json = _json;
	json.type = "string";
	const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minLength = minimum;
	if (typeof maximum === "number") json.maxLength = maximum;
	if (format) {
		json.format = formatMap[format] ?? format;
		if (json.format === "") delete json.format;
		if (format === "time" || laxFormat) delete json.format;
	}
	if (contentEncoding) json.contentEncoding = contentEncoding;
	if (patterns && patterns.size > 0) {
		const patternList = [...patterns].map(exactPattern);
		if (patternList.length === 1) json.pattern = patternList[0].source;
		else if (patternList.length > 1) json.allOf = [...patternList.map((regex) => ({
			...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
			pattern: regex.source
		}))];
	}
};
const numberProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
	json.type = isInt ? "integer" : "number";
	const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
	const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
	const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
	if (exMin) {
		if (legacy) {
			json.minimum = exclusiveMinimum;
			json.exclusiveMinimum = true;
		} else json.exclusiveMinimum = exclusiveMinimum;
	} else if (typeof minimum === "number") json.minimum = minimum;
	if (exMax) {
		if (legacy) {
			json.maximum = exclusiveMaximum;
			json.exclusiveMaximum = true;
		} else json.exclusiveMaximum = exclusiveMaximum;
	} else if (typeof maximum === "number") json.maximum = maximum;
	if (multipleOf) {
		const divisors = new Set();
		for (const divisor of multipleOf) if (Number.isFinite(divisor) && divisor !== 0) divisors.add(Math.abs(divisor));
		else handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
		const [first, ...rest] = divisors;
		if (first !== void 0) json.multipleOf = first;
		if (rest.length) json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
	}
};
const booleanProcessor = (_schema, _ctx, json, _params) => {
	json.type = "boolean";
};
const neverProcessor = (_schema, _ctx, json, _params) => {
	json.not = {};
};
const enumProcessor = (schema, _ctx, json, _params) => {
	const values = getEnumValues(schema._zod.def.entries);
	if (values.length === 0) {
		json.not = {};
		return;
	}
	if (values.every((v) => typeof v === "number")) json.type = "number";
	if (values.every((v) => typeof v === "string")) json.type = "string";
	json.enum = values;
};
const literalProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	if (def.values.length === 0) {
		json.not = {};
		return;
	}
	const vals = [];
	for (const val of def.values) if (val === void 0) {
		if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema")) return;
	} else if (typeof val === "bigint") {
		if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema")) return;
		vals.push(Number(val));
	} else vals.push(val);
	if (vals.length === 0) {} else if (vals.length === 1) {
		const val = vals[0];
		json.type = val === null ? "null" : typeof val;
		if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") json.enum = [val];
		else json.const = val;
	} else {
		if (vals.every((v) => typeof v === "number")) json.type = "number";
		if (vals.every((v) => typeof v === "string")) json.type = "string";
		if (vals.every((v) => typeof v === "boolean")) json.type = "boolean";
		if (vals.every((v) => v === null)) json.type = "null";
		json.enum = vals;
	}
};
const customProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
const transformProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
const arrayProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	const { minimum, maximum } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minItems = minimum;
	if (typeof maximum === "number") json.maxItems = maximum;
	json.type = "array";
	json.items = processSchema(def.element, ctx, {
		...params,
		path: [...params.path, "items"]
	});
};
function inputOptin(schema) {
	const def = schema._zod.def;
	if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) return inputOptin(def.out);
	if (def.type === "catch") return inputOptin(def.innerType);
	return schema._zod.optin;
}
const objectProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	const shape = def.shape;
	if (Object.getOwnPropertySymbols(shape).length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) return;
	json.type = "object";
	json.properties = {};
	for (const key in shape) assignProp(json.properties, key, processSchema(shape[key], ctx, {
		...params,
		path: [
			...params.path,
			"properties",
			key
		]
	}));
	const requiredKeys = [];
	for (const key of Object.keys(shape)) {
		const field = def.shape[key];
		if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) requiredKeys.push(key);
	}
	if (requiredKeys.length > 0) json.required = requiredKeys;
	if (def.catchall?._zod.def.type === "never") json.additionalProperties = false;
	else if (!def.catchall) {
		if (ctx.io === "output") json.additionalProperties = false;
	} else if (def.catchall) json.additionalProperties = processSchema(def.catchall, ctx, {
		...params,
		path: [...params.path, "additionalProperties"]
	});
};
const unionProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const isExclusive = def.inclusive === false;
	const options = def.options.map((x, i) => processSchema(x, ctx, {
		...params,
		path: [
			...params.path,
			isExclusive ? "oneOf" : "anyOf",
			i
		]
	}));
	if (isExclusive) json.oneOf = options;
	else json.anyOf = options;
};
const intersectionProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const a = processSchema(def.left, ctx, {
		...params,
		path: [
			...params.path,
			"allOf",
			0
		]
	});
	const b = processSchema(def.right, ctx, {
		...params,
		path: [
			...params.path,
			"allOf",
			1
		]
	});
	const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
	const allOf = [...isSimpleIntersection(a) ? a.allOf : [a], ...isSimpleIntersection(b) ? b.allOf : [b]];
	json.allOf = allOf;
	ctx.intersections.push(allOf);
};
const tupleProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	json.type = "array";
	const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
	const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
	const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
		...params,
		path: [
			...params.path,
			prefixPath,
			i
		]
	}));
	const rest = def.rest ? processSchema(def.rest, ctx, {
		...params,
		path: [
			...params.path,
			restPath,
			...ctx.target === "openapi-3.0" ? [def.items.length] : []
		]
	}) : null;
	let minItems = def.items.length;
	while (minItems > 0) {
		const item = def.items[minItems - 1];
		if (!(ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional")) break;
		minItems--;
	}
	const maxItems = def.items.length;
	const isClosed = !def.rest;
	if (ctx.target === "draft-2020-12") {
		json.prefixItems = prefixItems;
		if (isClosed) json.items = false;
		else if (rest) json.items = rest;
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	} else if (ctx.target === "openapi-3.0") {
		json.items = { anyOf: prefixItems };
		if (rest) json.items.anyOf.push(rest);
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	} else {
		json.items = prefixItems;
		if (isClosed) json.additionalItems = false;
		else if (rest) json.additionalItems = rest;
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	}
	const { minimum, maximum } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minItems = minimum;
	if (typeof maximum === "number") json.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json, visited) {
	if (json.$ref) {
		if (visited.has(json)) return json;
		visited.add(json);
		const def = bySchema.get(json)?.def;
		if (!def) return json;
		const inlined = stringifyKeyNames(bySchema, def, visited);
		return inlined === def ? json : inlined;
	}
	for (const keyword of ["anyOf", "oneOf"]) {
		const branches = json[keyword];
		if (!Array.isArray(branches)) continue;
		const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
		if (mapped.some((branch, i) => branch !== branches[i])) json = {
			...json,
			[keyword]: mapped
		};
	}
	const types = Array.isArray(json.type) ? json.type : [json.type];
	const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
	const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
	if (!numericType && !values?.some((v) => typeof v === "number")) return json;
	const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
	if (rest.enum) rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
	else if (typeof rest.const === "number") rest.const = String(rest.const);
	if (!numericType) return rest;
	rest.type = "string";
	if (!values) rest.pattern = (types.includes("number") ? number$1 : integer).source;
	return rest;
}
const pendingRecords = new WeakMap();
function rewriteKeyNames(ctx) {
	const bySchema = new Map();
	for (const entry of ctx.seen.values()) if (entry.def && !bySchema.has(entry.schema)) bySchema.set(entry.schema, entry);
	const rewrites = new Map();
	for (const record of pendingRecords.get(ctx) ?? []) {
		const seen = ctx.seen.get(record);
		const names = (seen?.def ?? seen?.schema)?.propertyNames;
		if (!names || names === true || rewrites.has(names)) continue;
		const rewritten = stringifyKeyNames(bySchema, names, new Set());
		if (rewritten !== names) rewrites.set(names, rewritten);
	}
	if (!rewrites.size) return;
	for (const entry of ctx.seen.values()) for (const carrier of [entry.schema, entry.def]) {
		const rewritten = carrier && rewrites.get(carrier.propertyNames);
		if (rewritten) carrier.propertyNames = rewritten;
	}
}
const recordProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	json.type = "object";
	const keyType = def.keyType;
	const patterns = aggregateChecks(keyType).patterns;
	if (def.mode === "loose" && patterns && patterns.size > 0) {
		const valueSchema = processSchema(def.valueType, ctx, {
			...params,
			path: [
				...params.path,
				"patternProperties",
				"*"
			]
		});
		json.patternProperties = {};
		for (const pattern of patterns) assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
	} else {
		if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
			json.propertyNames = processSchema(def.keyType, ctx, {
				...params,
				path: [...params.path, "propertyNames"]
			});
			let pending = pendingRecords.get(ctx);
			if (!pending) {
				pending = [];
				pendingRecords.set(ctx, pending);
				ctx.deferred.push(() => rewriteKeyNames(ctx));
			}
			pending.push(schema);
		}
		json.additionalProperties = processSchema(def.valueType, ctx, {
			...params,
			path: [...params.path, "additionalProperties"]
		});
	}
	const keyValues = keyType._zod.values;
	const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
	if (keyValues && !def.partial && !omittableOnInput) {
		const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
		if (validKeyValues.length > 0) json.required = validKeyValues.map(String);
	}
};
const nullableProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const inner = processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	if (ctx.target === "openapi-3.0") {
		seen.ref = def.innerType;
		json.nullable = true;
	} else json.anyOf = [inner, { type: "null" }];
};
const nonoptionalProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
};
const UNREPRESENTABLE_DEFAULT = Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
	let unrepresentable = false;
	const serialized = JSON.stringify(value, (_, val) => {
		if (typeof val !== "bigint") return val;
		unrepresentable = true;
		return null;
	});
	if (!unrepresentable) return JSON.parse(serialized);
	handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
	return UNREPRESENTABLE_DEFAULT;
}
const defaultProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
	if (value !== UNREPRESENTABLE_DEFAULT) json.default = value;
};
const prefaultProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	if (ctx.io !== "input") return;
	const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
	if (value !== UNREPRESENTABLE_DEFAULT) json._prefault = value;
};
const catchProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	let catchValue;
	try {
		catchValue = def.catchValue(void 0);
	} catch {
		handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
		return;
	}
	json.default = catchValue;
};
const pipeProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	const inIsTransform = def.in._zod.traits.has("$ZodTransform");
	const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
	processSchema(innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = innerType;
};
const readonlyProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	json.readOnly = true;
};
const optionalProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
};
// node_modules/zod/v4/classic/errors.js
const _installedErrorProtos = new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
	Object.defineProperty(proto, key, {
		configurable: true,
		enumerable: false,
		get() {
			const value = make(this);
			Object.defineProperty(this, key, {
				value,
				configurable: true,
				writable: true
			});
			return value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				value,
				configurable: true,
				writable: true
			});
		}
	});
}
const initializer = (inst, issues) => {
	$ZodError.init(inst, issues);
	inst.name = "ZodError";
	const proto = Object.getPrototypeOf(inst);
	if (_installedErrorProtos.has(proto)) return;
	_installedErrorProtos.add(proto);
	_lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
	_lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
	_lazyMethod(proto, "addIssue", (self) => (issue) => {
		self.issues.push(issue);
		self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
	});
	_lazyMethod(proto, "addIssues", (self) => (issues) => {
		self.issues.push(...issues);
		self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
	});
	Object.defineProperty(proto, "isEmpty", {
		configurable: true,
		enumerable: false,
		get() {
			return this.issues.length === 0;
		}
	});
};
const ZodRealError = $constructor("ZodError", initializer, void 0, { Parent: Error });
// node_modules/zod/v4/classic/parse.js
const parse = _parse(ZodRealError);
const parseAsync = _parseAsync(ZodRealError);
const safeParse = _safeParse(ZodRealError);
const safeParseAsync = _safeParseAsync(ZodRealError);
const encode$2 = _encode(ZodRealError);
const decode$2 = _decode(ZodRealError);
const encodeAsync = _encodeAsync(ZodRealError);
const decodeAsync = _decodeAsync(ZodRealError);
const safeEncode = _safeEncode(ZodRealError);
const safeDecode = _safeDecode(ZodRealError);
const safeEncodeAsync = _safeEncodeAsync(ZodRealError);
const safeDecodeAsync = _safeDecodeAsync(ZodRealError);
// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
	if (!globalConfig.localeError) config$1(en_default());
}
function _ensureDefaultMemoizer() {
	if (!globalConfig.memoizer) config$1({ memoizer: memoizer() });
}
const ZodType = $constructor("ZodType", (inst, def) => {
	_ensureDefaultLocale();
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
	return inst;
}, {
	check(...chks) {
		const def = this.def;
		return this.clone(mergeDefs(def, { checks: [...def.checks ?? [], ...chks.map((ch) => typeof ch === "function" ? { _zod: {
			check: ch,
			def: { check: "custom" },
			onattach: []
		} } : ch)] }), { parent: true });
	},
	with(...chks) {
		return this.check(...chks);
	},
	clone(def, params) {
		return clone(this, def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	refine(check, params) {
		return this.check(refine(check, params));
	},
	superRefine(refinement, params) {
		return this.check(superRefine(refinement, params));
	},
	overwrite(fn) {
		return this.check(_overwrite(fn));
	},
	optional() {
		return optional(this);
	},
	exactOptional() {
		return exactOptional(this);
	},
	nullable() {
		return nullable(this);
	},
	nullish() {
		return optional(nullable(this));
	},
	nonoptional(params) {
		return nonoptional(this, params);
	},
	array() {
		return array(this);
	},
	or(arg) {
		return union([this, arg]);
	},
	and(arg) {
		return intersection(this, arg);
	},
	transform(tx) {
		return pipe(this, transform(tx));
	},
	default(d) {
		return _default(this, d);
	},
	prefault(d) {
		return prefault(this, d);
	},
	catch(params) {
		return _catch(this, params);
	},
	pipe(target) {
		return pipe(this, target);
	},
	readonly() {
		return readonly(this);
	},
	describe(description) {
		const cl = this.clone();
		globalRegistry.add(cl, { description });
		return cl;
	},
	meta(...args) {
		if (args.length === 0) return globalRegistry.get(this);
		const cl = this.clone();
		globalRegistry.add(cl, args[0]);
		return cl;
	},
	isOptional() {
		return this.safeParse(void 0).success;
	},
	isNullable() {
		return this.safeParse(null).success;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	},
	get "~standard"() {
		return hide(this, "~standard", {
			...standardProps(this),
			jsonSchema: {
				input: createStandardJSONSchemaMethod(this, "input"),
				output: createStandardJSONSchemaMethod(this, "output")
			}
		});
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	},
	parse: function _parse(data, params) {
		return parse(this, data, params, { callee: _parse });
	},
	parseAsync: async function _parseAsync(data, params) {
		return await parseAsync(this, data, params, { callee: _parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	async safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	get spa() {
		return this?.safeParseAsync;
	},
	set spa(value) {
		own(this, "spa", value);
	},
	validate(data, params) {
		return validate(this, data, params);
	},
	validateAsync(data, params) {
		return validateAsync$1(this, data, params);
	},
	encode: function _encode(data, params) {
		return encode$2(this, data, params, { callee: _encode });
	},
	decode: function _decode(data, params) {
		return decode$2(this, data, params, { callee: _decode });
	},
	encodeAsync: async function _encodeAsync(data, params) {
		return await encodeAsync(this, data, params, { callee: _encodeAsync });
	},
	decodeAsync: async function _decodeAsync(data, params) {
		return await decodeAsync(this, data, params, { callee: _decodeAsync });
	},
	safeEncode(data, params) {
		return safeEncode(this, data, params);
	},
	safeDecode(data, params) {
		return safeDecode(this, data, params);
	},
	async safeEncodeAsync(data, params) {
		return safeEncodeAsync(this, data, params);
	},
	async safeDecodeAsync(data, params) {
		return safeDecodeAsync(this, data, params);
	},
	toJSONSchema(params) {
		return createToJSONSchemaMethod(this, {})(params);
	},
	get description() {
		return globalRegistry.get(this)?.description;
	},
	get _def() {
		return this._zod.def;
	}
});
const _ZodString = $constructor("_ZodString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
}, derived({
	format: (inst) => aggregateChecks(inst).format ?? null,
	minLength: (inst) => aggregateChecks(inst).minimum ?? null,
	maxLength: (inst) => aggregateChecks(inst).maximum ?? null
}, {
	regex(...args) {
		return this.check(_regex(...args));
	},
	includes(...args) {
		return this.check(_includes(...args));
	},
	startsWith(...args) {
		return this.check(_startsWith(...args));
	},
	endsWith(...args) {
		return this.check(_endsWith(...args));
	},
	min(...args) {
		return this.check(_minLength(...args));
	},
	max(...args) {
		return this.check(_maxLength(...args));
	},
	length(...args) {
		return this.check(_length(...args));
	},
	nonempty(...args) {
		return this.check(_minLength(1, ...args));
	},
	lowercase(params) {
		return this.check(_lowercase(params));
	},
	uppercase(params) {
		return this.check(_uppercase(params));
	},
	trim() {
		return this.check(_trim());
	},
	normalize(...args) {
		return this.check(_normalize(...args));
	},
	toLowerCase() {
		return this.check(_toLowerCase());
	},
	toUpperCase() {
		return this.check(_toUpperCase());
	},
	slugify() {
		return this.check(_slugify());
	}
}));
const ZodString = $constructor("ZodString", (inst, def) => {
	$ZodString.init(inst, def);
	_ZodString.init(inst, def);
}, {
	email(params) {
		return this.check(_email(ZodEmail, params));
	},
	url(params) {
		return this.check(_url(ZodURL, params));
	},
	jwt(params) {
		return this.check(_jwt(ZodJWT, params));
	},
	emoji(params) {
		return this.check(_emoji(ZodEmoji, params));
	},
	guid(params) {
		return this.check(_guid(ZodGUID, params));
	},
	uuid(params) {
		return this.check(_uuid(ZodUUID, params));
	},
	uuidv4(params) {
		return this.check(_uuidv4(ZodUUID, params));
	},
	uuidv6(params) {
		return this.check(_uuidv6(ZodUUID, params));
	},
	uuidv7(params) {
		return this.check(_uuidv7(ZodUUID, params));
	},
	nanoid(params) {
		return this.check(_nanoid(ZodNanoID, params));
	},
	cuid(params) {
		return this.check(_cuid(ZodCUID, params));
	},
	cuid2(params) {
		return this.check(_cuid2(ZodCUID2, params));
	},
	ulid(params) {
		return this.check(_ulid(ZodULID, params));
	},
	base64(params) {
		return this.check(_base64(ZodBase64, params));
	},
	base64url(params) {
		return this.check(_base64url(ZodBase64URL, params));
	},
	xid(params) {
		return this.check(_xid(ZodXID, params));
	},
	ksuid(params) {
		return this.check(_ksuid(ZodKSUID, params));
	},
	ipv4(params) {
		return this.check(_ipv4(ZodIPv4, params));
	},
	ipv6(params) {
		return this.check(_ipv6(ZodIPv6, params));
	},
	cidrv4(params) {
		return this.check(_cidrv4(ZodCIDRv4, params));
	},
	cidrv6(params) {
		return this.check(_cidrv6(ZodCIDRv6, params));
	},
	e164(params) {
		return this.check(_e164(ZodE164, params));
	},
	datetime(params) {
		return this.check(_isoDateTime(ZodISODateTime, params));
	},
	date(params) {
		return this.check(_isoDate(ZodISODate, params));
	},
	time(params) {
		return this.check(_isoTime(ZodISOTime, params));
	},
	duration(params) {
		return this.check(_isoDuration(ZodISODuration, params));
	}
});
function string(params) {
	return _string(ZodString, params);
}
const ZodStringFormat = $constructor("ZodStringFormat", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	_ZodString.init(inst, def);
});
const ZodISODateTime = $constructor("ZodISODateTime", (inst, def) => {
	$ZodISODateTime.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodISODate = $constructor("ZodISODate", (inst, def) => {
	$ZodISODate.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodISOTime = $constructor("ZodISOTime", (inst, def) => {
	$ZodISOTime.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodISODuration = $constructor("ZodISODuration", (inst, def) => {
	$ZodISODuration.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodEmail = $constructor("ZodEmail", (inst, def) => {
	$ZodEmail.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodGUID = $constructor("ZodGUID", (inst, def) => {
	$ZodGUID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodUUID = $constructor("ZodUUID", (inst, def) => {
	$ZodUUID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodURL = $constructor("ZodURL", (inst, def) => {
	$ZodURL.init(inst, def);
	ZodStringFormat.init(inst, def);
});
function url(params) {
	return _url(ZodURL, params);
}
const ZodEmoji = $constructor("ZodEmoji", (inst, def) => {
	$ZodEmoji.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodNanoID = $constructor("ZodNanoID", (inst, def) => {
	$ZodNanoID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodCUID = $constructor("ZodCUID", (inst, def) => {
	$ZodCUID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodCUID2 = $constructor("ZodCUID2", (inst, def) => {
	$ZodCUID2.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodULID = $constructor("ZodULID", (inst, def) => {
	$ZodULID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodXID = $constructor("ZodXID", (inst, def) => {
	$ZodXID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodKSUID = $constructor("ZodKSUID", (inst, def) => {
	$ZodKSUID.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodIPv4 = $constructor("ZodIPv4", (inst, def) => {
	$ZodIPv4.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodIPv6 = $constructor("ZodIPv6", (inst, def) => {
	$ZodIPv6.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodCIDRv4 = $constructor("ZodCIDRv4", (inst, def) => {
	$ZodCIDRv4.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodCIDRv6 = $constructor("ZodCIDRv6", (inst, def) => {
	$ZodCIDRv6.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodBase64 = $constructor("ZodBase64", (inst, def) => {
	$ZodBase64.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodBase64URL = $constructor("ZodBase64URL", (inst, def) => {
	$ZodBase64URL.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodE164 = $constructor("ZodE164", (inst, def) => {
	$ZodE164.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodJWT = $constructor("ZodJWT", (inst, def) => {
	$ZodJWT.init(inst, def);
	ZodStringFormat.init(inst, def);
});
const ZodNumber = $constructor("ZodNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
	inst.isFinite = true;
}, derived({
	minValue: (inst) => {
		const { minimum, exclusiveMinimum } = aggregateChecks(inst);
		return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
	},
	maxValue: (inst) => {
		const { maximum, exclusiveMaximum } = aggregateChecks(inst);
		return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
	},
	isInt: (inst) => {
		const { isInt, multipleOf } = aggregateChecks(inst);
		return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
	},
	format: (inst) => aggregateChecks(inst).format ?? null
}, {
	gt(value, params) {
		return this.check(_gt(value, params));
	},
	gte(value, params) {
		return this.check(_gte(value, params));
	},
	min(value, params) {
		return this.check(_gte(value, params));
	},
	lt(value, params) {
		return this.check(_lt(value, params));
	},
	lte(value, params) {
		return this.check(_lte(value, params));
	},
	max(value, params) {
		return this.check(_lte(value, params));
	},
	int(params) {
		return this.check(int(params));
	},
	safe(params) {
		return this.check(int(params));
	},
	positive(params) {
		return this.check(_gt(0, params));
	},
	nonnegative(params) {
		return this.check(_gte(0, params));
	},
	negative(params) {
		return this.check(_lt(0, params));
	},
	nonpositive(params) {
		return this.check(_lte(0, params));
	},
	multipleOf(value, params) {
		return this.check(_multipleOf(value, params));
	},
	step(value, params) {
		return this.check(_multipleOf(value, params));
	},
	finite() {
		return this;
	}
}));
function number(params) {
	return _number(ZodNumber, params);
}
const ZodNumberFormat = $constructor("ZodNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodNumber.init(inst, def);
});
function int(params) {
	return _int(ZodNumberFormat, params);
}
const ZodBoolean = $constructor("ZodBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function boolean(params) {
	return _boolean(ZodBoolean, params);
}
const ZodUnknown = $constructor("ZodUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => void 0;
});
function unknown() {
	return _unknown(ZodUnknown);
}
const ZodNever = $constructor("ZodNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
	return _never(ZodNever, params);
}
const ZodArray = $constructor("ZodArray", (inst, def) => {
	_ensureDefaultMemoizer();
	$ZodArray.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
	inst.element = def.element;
}, {
	min(n, params) {
		return this.check(_minLength(n, params));
	},
	nonempty(params) {
		return this.check(_minLength(1, params));
	},
	max(n, params) {
		return this.check(_maxLength(n, params));
	},
	length(n, params) {
		return this.check(_length(n, params));
	},
	unwrap() {
		return this.element;
	}
});
function array(element, params) {
	return _array(ZodArray, element, params);
}
const ZodObject = $constructor("ZodObject", (inst, def) => {
	_ensureDefaultMemoizer();
	$ZodObjectJIT.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
	keyof() {
		return _enum(Object.keys(this._zod.def.shape));
	},
	catchall(catchall) {
		return this.clone(mergeDefs(this._zod.def, { catchall }));
	},
	passthrough() {
		return this.clone(mergeDefs(this._zod.def, { catchall: unknown() }));
	},
	loose() {
		return this.clone(mergeDefs(this._zod.def, { catchall: unknown() }));
	},
	strict() {
		return this.clone(mergeDefs(this._zod.def, { catchall: never() }));
	},
	strip() {
		return this.clone(mergeDefs(this._zod.def, { catchall: void 0 }));
	},
	extend(incoming) {
		return extend(this, incoming);
	},
	safeExtend(incoming) {
		return safeExtend(this, incoming);
	},
	merge(other) {
		return merge(this, other);
	},
	pick(mask) {
		return pick(this, mask);
	},
	omit(mask) {
		return omit(this, mask);
	},
	partial(...args) {
		return partial(ZodOptional, this, args[0]);
	},
	exactPartial(...args) {
		return partial(ZodExactOptional, this, args[0], "exactPartial");
	},
	required(...args) {
		return required(ZodNonOptional, this, args[0]);
	}
});
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodObject(def);
}
function strictObject(shape, params) {
	return new ZodObject({
		type: "object",
		shape,
		catchall: never(),
		...normalizeParams(params)
	});
}
function looseObject(shape, params) {
	return new ZodObject({
		type: "object",
		shape,
		catchall: unknown(),
		...normalizeParams(params)
	});
}
const ZodUnion = $constructor("ZodUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
	inst.options = def.options;
});
function union(options, params) {
	return new ZodUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodIntersection = $constructor("ZodIntersection", (inst, def) => {
	$ZodIntersection.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
	return new ZodIntersection({
		type: "intersection",
		left,
		right
	});
}
const ZodTuple = $constructor("ZodTuple", (inst, def) => {
	_ensureDefaultMemoizer();
	$ZodTuple.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
	rest(rest) {
		return this.clone({
			...this._zod.def,
			rest
		});
	},
	partial() {
		const def = this._zod.def;
		if (def.checks?.length) throw new Error(".partial() cannot be used on tuple schemas containing refinements");
		return this.clone({
			...def,
			items: def.items.map((item) => new ZodOptional({
				type: "optional",
				innerType: item
			}))
		});
	}
});
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	return new ZodTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
		...normalizeParams(hasRest ? _params : _paramsOrRest)
	});
}
const ZodRecord = $constructor("ZodRecord", (inst, def) => {
	_ensureDefaultMemoizer();
	$ZodRecord.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
	inst.keyType = def.keyType;
	inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodRecord({
		type: "record",
		keyType: string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodEnum = $constructor("ZodEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
	inst.enum = def.entries;
	inst.options = [...inst._zod.values];
	const keys = new Set(Object.keys(def.entries));
	inst.extract = (values, params) => {
		const newEntries = {};
		for (const value of values) if (keys.has(value)) newEntries[value] = def.entries[value];
		else throw new Error(`Key ${value} not found in enum`);
		return new ZodEnum({
			...def,
			checks: [],
			...normalizeParams(params),
			entries: newEntries
		});
	};
	inst.exclude = (values, params) => {
		const newEntries = { ...def.entries };
		for (const value of values) if (keys.has(value)) delete newEntries[value];
		else throw new Error(`Key ${value} not found in enum`);
		return new ZodEnum({
			...def,
			checks: [],
			...normalizeParams(params),
			entries: newEntries
		});
	};
});
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodLiteral = $constructor("ZodLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
	inst.values = new Set(def.values);
	Object.defineProperty(inst, "value", { get() {
		if (def.values.length > 1) throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
		return def.values[0];
	} });
});
function literal(value, params) {
	return new ZodLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodTransform = $constructor("ZodTransform", (inst, def) => {
	_ensureDefaultMemoizer();
	$ZodTransform.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
	inst._zod.parse = (payload, _ctx) => {
		if (_ctx.direction === "backward") throw new $ZodEncodeError(inst.constructor.name);
		payload.addIssue = (issue$1) => {
			if (typeof issue$1 === "string") payload.issues.push(issue(issue$1, payload.value, def));
			else {
				const _issue = issue$1;
				if (_issue.fatal) _issue.continue = false;
				_issue.code ?? (_issue.code = "custom");
				if (!("input" in _issue)) _issue.input = payload.value;
				_issue.inst ?? (_issue.inst = inst);
				payload.issues.push(issue(_issue));
			}
		};
		const output = def.transform(payload.value, payload);
		if (output instanceof Promise) return output.then((output) => {
			payload.value = output;
			return payload;
		});
		payload.value = output;
		return payload;
	};
});
function transform(fn) {
	return new ZodTransform({
		type: "transform",
		transform: fn
	});
}
const ZodOptional = $constructor("ZodOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
	return new ZodOptional({
		type: "optional",
		innerType
	});
}
const ZodExactOptional = $constructor("ZodExactOptional", (inst, def) => {
	$ZodExactOptional.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
	return new ZodExactOptional({
		type: "optional",
		innerType
	});
}
const ZodNullable = $constructor("ZodNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
	return new ZodNullable({
		type: "nullable",
		innerType
	});
}
const ZodDefault = $constructor("ZodDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
	inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
	return new ZodDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodPrefault = $constructor("ZodPrefault", (inst, def) => {
	$ZodPrefault.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
	return new ZodPrefault({
		type: "prefault",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodNonOptional = $constructor("ZodNonOptional", (inst, def) => {
	$ZodNonOptional.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
	return new ZodNonOptional({
		type: "nonoptional",
		innerType,
		...normalizeParams(params)
	});
}
const ZodCatch = $constructor("ZodCatch", (inst, def) => {
	$ZodCatch.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
	inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
	return new ZodCatch({
		type: "catch",
		innerType,
		catchValue: typeof catchValue === "function" ? catchValue : constantCatch(catchValue)
	});
}
const ZodPipe = $constructor("ZodPipe", (inst, def) => {
	$ZodPipe.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
	inst.in = def.in;
	inst.out = def.out;
});
function pipe(in_, out) {
	return new ZodPipe({
		type: "pipe",
		in: in_,
		out
	});
}
const ZodReadonly = $constructor("ZodReadonly", (inst, def) => {
	$ZodReadonly.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
	inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
	return new ZodReadonly({
		type: "readonly",
		innerType
	});
}
const ZodCustom = $constructor("ZodCustom", (inst, def) => {
	$ZodCustom.init(inst, def);
	ZodType.init(inst, def);
	inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
function refine(fn, _params = {}) {
	return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
	return _superRefine(fn, params);
}
// node_modules/canonicalize/lib/canonicalize.js
function hasLoneSurrogate(value) {
	for (let i = 0; i < value.length; i++) {
		const code = value.charCodeAt(i);
		if (code >= 55296 && code <= 56319) {
			if (i === value.length - 1) return true;
			const next = value.charCodeAt(i + 1);
			if (!(next >= 56320 && next <= 57343)) return true;
			i++;
		} else if (code >= 56320 && code <= 57343) return true;
	}
	return false;
}
function canonicalize$1(object, seen = new Set()) {
	if (typeof object === "number" && isNaN(object)) throw new Error("NaN is not allowed");
	if (typeof object === "number" && !isFinite(object)) throw new Error("Infinity is not allowed");
	if (typeof object === "string" && hasLoneSurrogate(object)) throw new Error("Lone surrogate is not allowed");
	if (object === null || typeof object !== "object") return JSON.stringify(object);
	if (typeof object.toJSON === "function") {
		if (seen.has(object)) throw new Error("Circular reference detected");
		seen.add(object);
		const result = canonicalize$1(object.toJSON(), seen);
		seen.delete(object);
		return result;
	}
	if (seen.has(object)) throw new Error("Circular reference detected");
	seen.add(object);
	let result;
	if (Array.isArray(object)) result = `[${object.map((cv) => {
		return canonicalize$1(cv === void 0 || typeof cv === "symbol" ? null : cv, seen);
	}).join(",")}]`;
	else {
		const parts = [];
		for (const key of Object.keys(object).sort()) {
			if (object[key] === void 0 || typeof object[key] === "symbol") continue;
			parts.push(`${canonicalize$1(key)}:${canonicalize$1(object[key], seen)}`);
		}
		result = `{${parts.join(",")}}`;
	}
	seen.delete(object);
	return result;
}
// src/receipt/hash.ts
function sha256(data) {
	return (0, node_crypto.createHash)("sha256").update(data).digest("hex");
}
function canonicalSha256(value) {
	return sha256(canonicalize$1(value) ?? "");
}
// src/receipt/causes.ts
const STOPPED_AT = "2031-05-17 09:26:53";
const TIMERS = /sleep|monotonic|perf_counter|timeit|hrtime|performance\.now|nanoTime|Instant::|steady_clock/i;
const CAUSES$1 = {
	randomness: {
		finding: "The output depends on randomness: it repeats once the random source is fixed.",
		cure: "Seed the generator, and sort whatever comes in hash order.",
		pins: [{ sandbox: { randomness: true } }]
	},
	clock: {
		finding: "The output depends on the clock: it repeats once the time is held still.",
		cure: "Use a fixed date, or print times to stderr.",
		pins: [{ clock: {
			setting: STOPPED_AT,
			monotonic: false
		} }, {
			clock: {
				setting: STOPPED_AT,
				monotonic: true
			},
			suits: ({ files }) => files.some(({ text }) => TIMERS.test(text)),
			lastResort: true
		}]
	},
	addresses: {
		finding: "The output depends on memory addresses: it repeats once they are no longer shuffled.",
		cure: "Print values in place of pointers or an object's default form.",
		pins: [{ sandbox: { addresses: true } }]
	},
	scheduling: {
		finding: "The output depends on scheduling: it repeats only on one CPU.",
		cure: "Wait for each thread or process, and print the results in a fixed order.",
		pins: [{
			cpus: 1,
			suits: ({ limits }) => limits.cpus > 1
		}]
	},
	toolchain: {
		finding: "The output depends on the toolchain: it repeats on the witness, which has another version.",
		cure: "Install the same version on both sides.",
		pins: []
	},
	machine: {
		finding: "The output depends on the machine: it repeats on the witness, with the same toolchain, yet is not the same.",
		cure: "Leave out details of the processor and the system, or pin one runner image.",
		pins: []
	}
};
const CAUSE_NAMES = Object.keys(CAUSES$1);
const PINS = CAUSE_NAMES.flatMap((cause) => CAUSES$1[cause].pins.map((hold) => ({
	...hold,
	cause
}))).sort((a, b) => Number(a.lastResort ?? false) - Number(b.lastResort ?? false));
function causeSentence(cause) {
	return `${CAUSES$1[cause].finding} ${CAUSES$1[cause].cure}`;
}
// node_modules/shlex/shlex.js
var Shlexer = class {
	constructor(string) {
		this.i = 0;
		this.string = string;
		this.whitespace = " 	\r\n";
		this.quotes = `'"`;
		this.escapes = "\\";
		this.escapedQuotes = "\"";
		this.ansiCQuotes = true;
		this.localeQuotes = true;
		this.debug = false;
	}
	readChar() {
		return this.string.charAt(this.i++);
	}
	processEscapes(string, quote, isAnsiCQuote) {
		if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) return string;
		const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
		if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
			const re = new RegExp(anyEscape + "(" + anyEscape + "|\\" + quote + ")", "g");
			return string.replace(re, "$1");
		}
		if (isAnsiCQuote) {
			const patterns = {
				"([\\\\'\"?])": (x) => x,
				"a": () => "\x07",
				"b": () => "\b",
				"e|E": () => "\x1B",
				"f": () => "\f",
				"n": () => "\n",
				"r": () => "\r",
				"t": () => "	",
				"v": () => "\v",
				"([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
				"x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
				"u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
				"U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
				"c(.)": (x) => {
					if (x === "?") return "";
					else if (x === "@") return "\0";
					else return String.fromCharCode(x.charCodeAt(0) & 31);
				}
			};
			const re = new RegExp(anyEscape + "(" + Object.keys(patterns).join("|") + ")", "g");
			return string.replace(re, function(m, p1) {
				for (const matched in patterns) {
					const mm = new RegExp("^" + matched + "$").exec(p1);
					if (mm === null) continue;
					return patterns[matched].apply(null, mm.slice(1));
				}
			});
		}
	}
	*[Symbol.iterator]() {
		let inQuote = false;
		let inDollarQuote = false;
		let escaped = false;
		let lastDollar = -2;
		let token;
		if (this.debug) console.log("full input:", ">" + this.string + "<");
		while (true) {
			const pos = this.i;
			const char = this.readChar();
			if (this.debug) console.log("position:", pos, "input:", ">" + char + "<", "accumulated:", token, "inQuote:", inQuote, "inDollarQuote:", inDollarQuote, "lastDollar:", lastDollar, "escaped:", escaped);
			if (char === "") {
				if (inQuote) throw new Error("Got EOF while in a quoted string");
				if (escaped) throw new Error("Got EOF while in an escape sequence");
				if (token !== void 0) yield token;
				return;
			}
			if (escaped) {
				if (char === "\n") {} else if (inQuote) token = (token || "") + escaped + char;
				else token = (token || "") + char;
				escaped = false;
				continue;
			}
			if (this.escapes.includes(char)) {
				if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
					escaped = char;
					continue;
				}
			}
			if (inQuote !== false) {
				if (char === inQuote) {
					token = this.processEscapes(token, inQuote, inDollarQuote === "'");
					inQuote = false;
					inDollarQuote = false;
					continue;
				}
				token = (token || "") + char;
				continue;
			}
			if (this.quotes.includes(char)) {
				inQuote = char;
				if (lastDollar === pos - 1) {
					if (char === "'" && !this.ansiCQuotes) {} else if (char === "\"" && !this.localeQuotes) {} else inDollarQuote = char;
				}
				token = token || "";
				if (inDollarQuote !== false) token = token.slice(0, -1);
				continue;
			}
			if (inQuote === false && char === "$") lastDollar = pos;
			if (this.whitespace.includes(char)) {
				if (token !== void 0) yield token;
				token = void 0;
				continue;
			}
			token = (token || "") + char;
		}
	}
};
function split(s) {
	return Array.from(new Shlexer(s));
}
function quote$1(s) {
	if (s === "") return "''";
	if (!/[^\w@%\-+=:,./]/.test(s)) return s;
	return ("'" + s.replace(/('+)/g, "'\"$1\"'") + "'").replace(/^''|''$/g, "");
}
// src/read/markdown/inline.ts
function spansIn$1(text) {
	const marks = [...text.matchAll(/\\[\\`<]|`+|<!--/g)];
	const closers = new Map();
	const latest = new Map();
	for (const { 0: run, index } of text.matchAll(/`+/g)) {
		const opener = latest.get(run);
		if (opener !== void 0) closers.set(opener, index + run.length);
		latest.set(run, index);
	}
	const lastCommentEnd = text.lastIndexOf("-->");
	const spans = [];
	for (const { 0: mark, index: start } of marks) {
		if (start < (spans.at(-1)?.end ?? 0)) continue;
		const end = closers.get(start);
		if (end !== void 0) spans.push({
			kind: "code",
			start,
			end
		});
		else if (mark === "<!--" && start + 2 <= lastCommentEnd) spans.push({
			kind: "comment",
			start,
			end: text.indexOf("-->", start + 2) + 3
		});
	}
	return spans;
}
const SPAN_OR_HIDDEN = /`[^`]*`|(<!--[^]*?(?:-->|$)|<[a-z][\w-]*\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^<>"'])*>|\]\(\S{0,500}\s+["'(][^]{0,2000}?["')]\))/gi;
function withHiddenMarked(text) {
	return text.replace(SPAN_OR_HIDDEN, (whole, hidden) => hidden?.replace(/.+/g, "￼") ?? whole);
}
function splitComments(text) {
	if (!text.includes("<!--")) return {
		visible: text,
		comments: []
	};
	const spans = spansIn$1(text).filter(({ kind }) => kind === "comment");
	return {
		visible: spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start)).join("") + text.slice(spans.at(-1)?.end ?? 0),
		comments: spans.map(({ start, end }) => text.slice(start + 4, end - 3).trim())
	};
}
// node_modules/mdurl/lib/decode.mjs
const decodeCache = {};
function getDecodeCache(exclude) {
	let cache = decodeCache[exclude];
	if (cache) return cache;
	cache = decodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		cache.push(ch);
	}
	for (let i = 0; i < exclude.length; i++) {
		const ch = exclude.charCodeAt(i);
		cache[ch] = "%" + ("0" + ch.toString(16).toUpperCase()).slice(-2);
	}
	return cache;
}
function decode$1(string, exclude) {
	if (typeof exclude !== "string") exclude = decode$1.defaultChars;
	const cache = getDecodeCache(exclude);
	return string.replace(/(%[a-f0-9]{2})+/gi, function(seq) {
		let result = "";
		for (let i = 0, l = seq.length; i < l; i += 3) {
			const b1 = parseInt(seq.slice(i + 1, i + 3), 16);
			if (b1 < 128) {
				result += cache[b1];
				continue;
			}
			if ((b1 & 224) === 192 && i + 3 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				if ((b2 & 192) === 128) {
					const chr = b1 << 6 & 1984 | b2 & 63;
					if (chr < 128) result += "��";
					else result += String.fromCharCode(chr);
					i += 3;
					continue;
				}
			}
			if ((b1 & 240) === 224 && i + 6 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128) {
					const chr = b1 << 12 & 61440 | b2 << 6 & 4032 | b3 & 63;
					if (chr < 2048 || chr >= 55296 && chr <= 57343) result += "���";
					else result += String.fromCharCode(chr);
					i += 6;
					continue;
				}
			}
			if ((b1 & 248) === 240 && i + 9 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				const b4 = parseInt(seq.slice(i + 10, i + 12), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128 && (b4 & 192) === 128) {
					let chr = b1 << 18 & 1835008 | b2 << 12 & 258048 | b3 << 6 & 4032 | b4 & 63;
					if (chr < 65536 || chr > 1114111) result += "����";
					else {
						chr -= 65536;
						result += String.fromCharCode(55296 + (chr >> 10), 56320 + (chr & 1023));
					}
					i += 9;
					continue;
				}
			}
			result += "�";
		}
		return result;
	});
}
decode$1.defaultChars = ";/?:@&=+$,#";
decode$1.componentChars = "";
// node_modules/mdurl/lib/encode.mjs
const encodeCache = {};
function getEncodeCache(exclude) {
	let cache = encodeCache[exclude];
	if (cache) return cache;
	cache = encodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		if (/^[0-9a-z]$/i.test(ch)) cache.push(ch);
		else cache.push("%" + ("0" + i.toString(16).toUpperCase()).slice(-2));
	}
	for (let i = 0; i < exclude.length; i++) cache[exclude.charCodeAt(i)] = exclude[i];
	return cache;
}
function encode$1(string, exclude, keepEscaped) {
	if (typeof exclude !== "string") {
		keepEscaped = exclude;
		exclude = encode$1.defaultChars;
	}
	if (typeof keepEscaped === "undefined") keepEscaped = true;
	const cache = getEncodeCache(exclude);
	let result = "";
	for (let i = 0, l = string.length; i < l; i++) {
		const code = string.charCodeAt(i);
		if (keepEscaped && code === 37 && i + 2 < l) {
			if (/^[0-9a-f]{2}$/i.test(string.slice(i + 1, i + 3))) {
				result += string.slice(i, i + 3);
				i += 2;
				continue;
			}
		}
		if (code < 128) {
			result += cache[code];
			continue;
		}
		if (code >= 55296 && code <= 57343) {
			if (code >= 55296 && code <= 56319 && i + 1 < l) {
				const nextCode = string.charCodeAt(i + 1);
				if (nextCode >= 56320 && nextCode <= 57343) {
					result += encodeURIComponent(string[i] + string[i + 1]);
					i++;
					continue;
				}
			}
			result += "%EF%BF%BD";
			continue;
		}
		result += encodeURIComponent(string[i]);
	}
	return result;
}
encode$1.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode$1.componentChars = "-_.!~*'()";
// node_modules/mdurl/lib/format.mjs
function format(url) {
	let result = "";
	result += url.protocol || "";
	result += url.slashes ? "//" : "";
	result += url.auth ? url.auth + "@" : "";
	if (url.hostname && url.hostname.indexOf(":") !== -1) result += "[" + url.hostname + "]";
	else result += url.hostname || "";
	result += url.port ? ":" + url.port : "";
	result += url.pathname || "";
	result += url.search || "";
	result += url.hash || "";
	return result;
}
// node_modules/mdurl/lib/parse.mjs
function Url() {
	this.protocol = null;
	this.slashes = null;
	this.auth = null;
	this.port = null;
	this.hostname = null;
	this.hash = null;
	this.search = null;
	this.pathname = null;
}
const protocolPattern = /^([a-z0-9.+-]+:)/i;
const portPattern = /:[0-9]*$/;
const simplePathPattern = /^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/;
const unwise = [
	"{",
	"}",
	"|",
	"\\",
	"^",
	"`"
].concat([
	"<",
	">",
	"\"",
	"`",
	" ",
	"\r",
	"\n",
	"	"
]);
const autoEscape = ["'"].concat(unwise);
const nonHostChars = [
	"%",
	"/",
	"?",
	";",
	"#"
].concat(autoEscape);
const hostEndingChars = [
	"/",
	"?",
	"#"
];
const hostnameMaxLen = 255;
const hostnamePartPattern = /^[+a-z0-9A-Z_-]{0,63}$/;
const hostnamePartStart = /^([+a-z0-9A-Z_-]{0,63})(.*)$/;
const hostlessProtocol = {
	javascript: true,
	"javascript:": true
};
const slashedProtocol = {
	http: true,
	https: true,
	ftp: true,
	gopher: true,
	file: true,
	"http:": true,
	"https:": true,
	"ftp:": true,
	"gopher:": true,
	"file:": true
};
function urlParse(url, slashesDenoteHost) {
	if (url && url instanceof Url) return url;
	const u = new Url();
	u.parse(url, slashesDenoteHost);
	return u;
}
Url.prototype.parse = function(url, slashesDenoteHost) {
	let lowerProto, hec, slashes;
	let rest = url;
	rest = rest.trim();
	if (!slashesDenoteHost && url.split("#").length === 1) {
		const simplePath = simplePathPattern.exec(rest);
		if (simplePath) {
			this.pathname = simplePath[1];
			if (simplePath[2]) this.search = simplePath[2];
			return this;
		}
	}
	let proto = protocolPattern.exec(rest);
	if (proto) {
		proto = proto[0];
		lowerProto = proto.toLowerCase();
		this.protocol = proto;
		rest = rest.substr(proto.length);
	}
	if (slashesDenoteHost || proto || rest.match(/^\/\/[^@\/]+@[^@\/]+/)) {
		slashes = rest.substr(0, 2) === "//";
		if (slashes && !(proto && hostlessProtocol[proto])) {
			rest = rest.substr(2);
			this.slashes = true;
		}
	}
	if (!hostlessProtocol[proto] && (slashes || proto && !slashedProtocol[proto])) {
		let hostEnd = -1;
		for (let i = 0; i < hostEndingChars.length; i++) {
			hec = rest.indexOf(hostEndingChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		let auth, atSign;
		if (hostEnd === -1) atSign = rest.lastIndexOf("@");
		else atSign = rest.lastIndexOf("@", hostEnd);
		if (atSign !== -1) {
			auth = rest.slice(0, atSign);
			rest = rest.slice(atSign + 1);
			this.auth = auth;
		}
		hostEnd = -1;
		for (let i = 0; i < nonHostChars.length; i++) {
			hec = rest.indexOf(nonHostChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		if (hostEnd === -1) hostEnd = rest.length;
		if (rest[hostEnd - 1] === ":") hostEnd--;
		const host = rest.slice(0, hostEnd);
		rest = rest.slice(hostEnd);
		this.parseHost(host);
		this.hostname = this.hostname || "";
		const ipv6Hostname = this.hostname[0] === "[" && this.hostname[this.hostname.length - 1] === "]";
		if (!ipv6Hostname) {
			const hostparts = this.hostname.split(/\./);
			for (let i = 0, l = hostparts.length; i < l; i++) {
				const part = hostparts[i];
				if (!part) continue;
				if (!part.match(hostnamePartPattern)) {
					let newpart = "";
					for (let j = 0, k = part.length; j < k; j++) if (part.charCodeAt(j) > 127) newpart += "x";
					else newpart += part[j];
					if (!newpart.match(hostnamePartPattern)) {
						const validParts = hostparts.slice(0, i);
						const notHost = hostparts.slice(i + 1);
						const bit = part.match(hostnamePartStart);
						if (bit) {
							validParts.push(bit[1]);
							notHost.unshift(bit[2]);
						}
						if (notHost.length) rest = notHost.join(".") + rest;
						this.hostname = validParts.join(".");
						break;
					}
				}
			}
		}
		if (this.hostname.length > hostnameMaxLen) this.hostname = "";
		if (ipv6Hostname) this.hostname = this.hostname.substr(1, this.hostname.length - 2);
	}
	const hash = rest.indexOf("#");
	if (hash !== -1) {
		this.hash = rest.substr(hash);
		rest = rest.slice(0, hash);
	}
	const qm = rest.indexOf("?");
	if (qm !== -1) {
		this.search = rest.substr(qm);
		rest = rest.slice(0, qm);
	}
	if (rest) this.pathname = rest;
	if (slashedProtocol[lowerProto] && this.hostname && !this.pathname) this.pathname = "";
	return this;
};
Url.prototype.parseHost = function(host) {
	let port = portPattern.exec(host);
	if (port) {
		port = port[0];
		if (port !== ":") this.port = port.substr(1);
		host = host.substr(0, host.length - port.length);
	}
	if (host) this.hostname = host;
};
// node_modules/mdurl/index.mjs
var mdurl_exports = require_rolldown_runtime.__exportAll({
	decode: () => decode$1,
	encode: () => encode$1,
	format: () => format,
	parse: () => urlParse
});
// node_modules/uc.micro/build/index.mjs
var build_exports = require_rolldown_runtime.__exportAll({
	Any: () => Any,
	Cc: () => Cc,
	Cf: () => Cf,
	P: () => P,
	S: () => S,
	Z: () => Z
});
const Any = /[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
const Cc = /[\0-\x1F\x7F-\x9F]/;
const Cf = /[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;
const P = /[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/;
const S = /[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/;
const Z = /[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
// node_modules/entities/dist/decode-codepoint.js
const c1 = [
	8364,
	0,
	8218,
	402,
	8222,
	8230,
	8224,
	8225,
	710,
	8240,
	352,
	8249,
	338,
	0,
	381,
	0,
	0,
	8216,
	8217,
	8220,
	8221,
	8226,
	8211,
	8212,
	732,
	8482,
	353,
	8250,
	339,
	0,
	382,
	376
];
function isInvalidCodePoint(codePoint) {
	return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
function replaceCodePoint(codePoint) {
	if (isInvalidCodePoint(codePoint)) return 65533;
	if (codePoint >= 128 && codePoint <= 159) return c1[codePoint - 128] || codePoint;
	return codePoint;
}
function codePointToString(codePoint) {
	return codePoint - 1 >>> 0 < 127 || codePoint - 160 >>> 0 < 55136 ? String.fromCharCode(codePoint) : String.fromCodePoint(replaceCodePoint(codePoint));
}
// node_modules/entities/dist/internal/decode-shared.js
const BASE91_INVERSE = (() => {
	const table = new Uint8Array(127);
	let code = 0;
	for (let char = 33; char <= 126; char++) if (char !== 34 && char !== 36 && char !== 92) table[char] = code++;
	return table;
})();
function decodeTrieDict(input, resultLength, atomCount, dict1AtomCount, ngramCount, dictSize) {
	const base = 91;
	const inputLength = input.length;
	const twoCharBias = dictSize * 90;
	let pos = 0;
	const readSlotCode = () => {
		const c1 = BASE91_INVERSE[input.charCodeAt(pos++)];
		return c1 < dictSize ? c1 : c1 * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
	};
	const dict2AtomCount = atomCount - dict1AtomCount;
	const slotCount = atomCount + ngramCount;
	const single = new Int32Array(slotCount);
	single.fill(-1, dict1AtomCount, dictSize);
	single.fill(-1, dictSize + dict2AtomCount, slotCount);
	const start = new Int32Array(slotCount);
	const length = new Int32Array(slotCount);
	function decodeDelta(count, off) {
		let previous = 0;
		let slot = off;
		const end = off + count;
		while (slot < end) {
			const code = BASE91_INVERSE[input.charCodeAt(pos++)];
			if (code < 89) {
				previous += code;
				single[slot++] = previous;
			} else if (code === 89) {
				let runLength = BASE91_INVERSE[input.charCodeAt(pos++)] + 2;
				while (runLength--) single[slot++] = ++previous;
			} else {
				const next = BASE91_INVERSE[input.charCodeAt(pos++)];
				previous += 89 + (next < 90 ? next * base + BASE91_INVERSE[input.charCodeAt(pos++)] : BASE91_INVERSE[input.charCodeAt(pos++)] * 8281 + BASE91_INVERSE[input.charCodeAt(pos++)] * base + BASE91_INVERSE[input.charCodeAt(pos++)]);
				single[slot++] = previous;
			}
		}
	}
	decodeDelta(dict1AtomCount, 0);
	decodeDelta(dict2AtomCount, dictSize);
	const references = new Int32Array(ngramCount * 2);
	let poolSize = 0;
	let ngramIndex = 0;
	function readNgramReferences(count, startSlot) {
		for (let index = 0; index < count; index++) {
			const slot = startSlot + index;
			const a = readSlotCode();
			const b = readSlotCode();
			references[ngramIndex * 2] = a;
			references[ngramIndex * 2 + 1] = b;
			ngramIndex += 1;
			start[slot] = poolSize;
			const entryLength = (single[a] < 0 ? length[a] : 1) + (single[b] < 0 ? length[b] : 1);
			length[slot] = entryLength;
			poolSize += entryLength;
		}
	}
	readNgramReferences(ngramCount - dictSize + dict1AtomCount, dictSize + dict2AtomCount);
	readNgramReferences(dictSize - dict1AtomCount, dict1AtomCount);
	const pool = new Uint16Array(poolSize);
	let write = 0;
	for (let index = 0; index < ngramIndex; index++) for (let half = 0; half < 2; half++) {
		const source = references[index * 2 + half];
		const value = single[source];
		if (value < 0) {
			let read = start[source];
			const readEnd = read + length[source];
			while (read < readEnd) pool[write++] = pool[read++];
		} else pool[write++] = value;
	}
	const out = new Uint16Array(resultLength);
	let outIndex = 0;
	while (pos < inputLength) {
		let slot = BASE91_INVERSE[input.charCodeAt(pos++)];
		if (slot >= dictSize) slot = slot * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
		const value = single[slot];
		if (value < 0) {
			let read = start[slot];
			const readEnd = read + length[slot];
			while (read < readEnd) out[outIndex++] = pool[read++];
		} else out[outIndex++] = value;
	}
	return out;
}
// node_modules/entities/dist/generated/decode-data-html.js
const htmlDecodeTree = decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P", 13494, 2713, 49, 25, 61);
// node_modules/entities/dist/internal/bin-trie-flags.js
var BinTrieFlags;
(function(BinTrieFlags) {
	BinTrieFlags[BinTrieFlags["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
	BinTrieFlags[BinTrieFlags["FLAG13"] = 8192] = "FLAG13";
	BinTrieFlags[BinTrieFlags["BRANCH_LENGTH"] = 8064] = "BRANCH_LENGTH";
	BinTrieFlags[BinTrieFlags["JUMP_TABLE"] = 127] = "JUMP_TABLE";
	BinTrieFlags[BinTrieFlags["VALUE_MASK"] = 8191] = "VALUE_MASK";
})(BinTrieFlags || (BinTrieFlags = {}));
// node_modules/entities/dist/decode.js
var CharCodes;
(function(CharCodes) {
	CharCodes[CharCodes["AMP"] = 38] = "AMP";
	CharCodes[CharCodes["NUM"] = 35] = "NUM";
	CharCodes[CharCodes["SEMI"] = 59] = "SEMI";
	CharCodes[CharCodes["EQUALS"] = 61] = "EQUALS";
	CharCodes[CharCodes["ZERO"] = 48] = "ZERO";
	CharCodes[CharCodes["NINE"] = 57] = "NINE";
	CharCodes[CharCodes["LOWER_A"] = 97] = "LOWER_A";
	CharCodes[CharCodes["LOWER_X"] = 120] = "LOWER_X";
})(CharCodes || (CharCodes = {}));
const TO_LOWER_BIT = 32;
const CONSUMED_SHIFT = 21;
const CODE_POINT_MASK = 2097151;
const CONSUMED_OVERFLOW = 2047;
let longNumericConsumed = 0;
function unpackConsumed(packed) {
	const consumed = packed >>> CONSUMED_SHIFT;
	return consumed === CONSUMED_OVERFLOW ? longNumericConsumed : consumed;
}
function isNumber(code) {
	return code - CharCodes.ZERO >>> 0 <= 9;
}
function isHexadecimalCharacter(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 5;
}
function isAlpha(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 25;
}
function isEntityInAttributeInvalidEnd(code) {
	return code === CharCodes.EQUALS || isAlpha(code) || isNumber(code);
}
var EntityDecoderState;
(function(EntityDecoderState) {
	EntityDecoderState[EntityDecoderState["EntityStart"] = 0] = "EntityStart";
	EntityDecoderState[EntityDecoderState["NumericStart"] = 1] = "NumericStart";
	EntityDecoderState[EntityDecoderState["NumericDecimal"] = 2] = "NumericDecimal";
	EntityDecoderState[EntityDecoderState["NumericHex"] = 3] = "NumericHex";
	EntityDecoderState[EntityDecoderState["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
var DecodingMode;
(function(DecodingMode) {
	DecodingMode[DecodingMode["Legacy"] = 0] = "Legacy";
	DecodingMode[DecodingMode["Strict"] = 1] = "Strict";
	DecodingMode[DecodingMode["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
function determineBranch(decodeTree, current, nodeIndex, char) {
	const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
	const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
	if (jumpOffset) {
		if (branchCount === 0) return char === jumpOffset ? nodeIndex : -1;
		const slot = char - jumpOffset;
		if (slot >>> 0 >= branchCount) return -1;
		const stored = decodeTree[nodeIndex + slot];
		return stored === 0 ? -1 : nodeIndex + branchCount + stored - 1 & 65535;
	}
	if (branchCount === 0) return -1;
	const packedKeySlots = branchCount + 1 >> 1;
	const branchEnd = nodeIndex + packedKeySlots + branchCount;
	for (let index = 0; index < branchCount; index++) {
		const key = decodeTree[nodeIndex + (index >> 1)] >> ((index & 1) << 3) & 255;
		if (key === char) return branchEnd + decodeTree[nodeIndex + packedKeySlots + index] & 65535;
		if (key > char) return -1;
	}
	return -1;
}
function readTrieValue(decodeTree, nodeIndex, valueLength) {
	if (valueLength === 1) return String.fromCharCode(decodeTree[nodeIndex] & BinTrieFlags.VALUE_MASK);
	if (valueLength === 2) return String.fromCharCode(decodeTree[nodeIndex + 1]);
	return String.fromCharCode(decodeTree[nodeIndex + 1], decodeTree[nodeIndex + 2]);
}
function parseNumericEntity(input, numberStart, inputLength) {
	let offset = numberStart + 1;
	let cp = 0;
	let digitStart = offset;
	if (offset < inputLength && (input.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
		offset += 1;
		digitStart = offset;
		while (offset < inputLength) {
			const char = input.charCodeAt(offset);
			if (isNumber(char)) cp = cp * 16 + (char - CharCodes.ZERO);
			else if (isHexadecimalCharacter(char)) cp = cp * 16 + ((char | TO_LOWER_BIT) - CharCodes.LOWER_A + 10);
			else break;
			offset += 1;
		}
	} else while (offset < inputLength) {
		const digit = input.charCodeAt(offset) - CharCodes.ZERO;
		if (digit >>> 0 > 9) break;
		cp = cp * 10 + digit;
		offset += 1;
	}
	if (offset === digitStart) return 0;
	if (offset < inputLength && input.charCodeAt(offset) === CharCodes.SEMI) offset += 1;
	if (cp > 1114111) cp = 1114112;
	let consumed = offset - numberStart;
	if (consumed >= CONSUMED_OVERFLOW) {
		longNumericConsumed = consumed;
		consumed = CONSUMED_OVERFLOW;
	}
	return consumed << CONSUMED_SHIFT | cp;
}
function decodeWithTrie(input, isStrict, isAttribute) {
	const decodeTree = htmlDecodeTree;
	let offset = input.indexOf("&");
	if (offset < 0) return input;
	const inputLength = input.length;
	let chunkStart = 0;
	let result = "";
	const root = decodeTree[0];
	const rootJumpOffset = root & BinTrieFlags.JUMP_TABLE;
	const rootBranchCount = (root & BinTrieFlags.BRANCH_LENGTH) >> 7;
	do {
		const entityStart = offset + 1;
		const firstChar = input.charCodeAt(entityStart);
		let consumed;
		let value;
		if (firstChar === CharCodes.NUM) {
			const packed = parseNumericEntity(input, entityStart, inputLength);
			consumed = unpackConsumed(packed);
			if (isStrict && consumed > 0 && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI) consumed = 0;
			value = consumed === 0 ? "" : codePointToString(packed & CODE_POINT_MASK);
		} else if (isAlpha(firstChar)) {
			consumed = 0;
			value = "";
			const rootSlotIndex = firstChar - rootJumpOffset;
			let nodeIndex;
			if (rootSlotIndex >>> 0 < rootBranchCount) {
				const stored = decodeTree[1 + rootSlotIndex];
				nodeIndex = stored === 0 ? -1 : rootBranchCount + stored & 65535;
			} else nodeIndex = -1;
			let bestNodeIndex = 0;
			let bestValueLength = 0;
			let current = nodeIndex < 0 ? 0 : decodeTree[nodeIndex];
			let index = entityStart + 1;
			trie: while (index < inputLength) {
				while ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === 0 && (current & BinTrieFlags.JUMP_TABLE) !== 0) {
					const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
					const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (branchCount === 0) {
						if (input.charCodeAt(index) !== jumpOffset) break trie;
						nodeIndex += 1;
					} else {
						const slot = input.charCodeAt(index) - jumpOffset;
						if (slot >>> 0 >= branchCount) break trie;
						const stored = decodeTree[nodeIndex + 1 + slot];
						if (stored === 0) break trie;
						nodeIndex = nodeIndex + branchCount + stored & 65535;
					}
					current = decodeTree[nodeIndex];
					index += 1;
					if (index >= inputLength) break trie;
				}
				if ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === BinTrieFlags.FLAG13) {
					const runLength = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (input.charCodeAt(index) !== (current & BinTrieFlags.JUMP_TABLE)) break;
					index += 1;
					const remaining = runLength - 1;
					let wordIndex = nodeIndex + 1;
					let charIndexInPacked = 0;
					for (; charIndexInPacked + 1 < remaining; charIndexInPacked += 2) {
						const packed = decodeTree[wordIndex];
						if (input.charCodeAt(index) !== (packed & 255)) break trie;
						index += 1;
						if (input.charCodeAt(index) !== (packed >> 8 & 255)) break trie;
						index += 1;
						wordIndex += 1;
					}
					if (charIndexInPacked < remaining) {
						if (input.charCodeAt(index) !== (decodeTree[wordIndex] & 255)) break;
						index += 1;
					}
					nodeIndex += 1 + (runLength >> 1);
					current = decodeTree[nodeIndex];
					continue;
				}
				const valueLength = current >>> 14;
				const char = input.charCodeAt(index);
				if (valueLength !== 0) {
					if (char === CharCodes.SEMI) {
						consumed = index - entityStart + 1;
						value = valueLength === 1 ? String.fromCharCode(current & BinTrieFlags.VALUE_MASK) : readTrieValue(decodeTree, nodeIndex, valueLength);
						break;
					}
					if (!isStrict && (current & BinTrieFlags.FLAG13) === 0) {
						consumed = index - entityStart;
						bestNodeIndex = nodeIndex;
						bestValueLength = valueLength;
					}
					if (valueLength === 1) break;
				}
				const next = determineBranch(decodeTree, current, nodeIndex + (valueLength || 1), char);
				if (next < 0) break;
				nodeIndex = next;
				current = decodeTree[nodeIndex];
				index += 1;
			}
			if (value === "") {
				const finalVL = current >>> 14;
				if (finalVL !== 0 && !isStrict && (current & BinTrieFlags.FLAG13) === 0) {
					consumed = index - entityStart;
					bestNodeIndex = nodeIndex;
					bestValueLength = finalVL;
				}
				if (consumed > 0) value = readTrieValue(decodeTree, bestNodeIndex, bestValueLength);
			}
		} else {
			consumed = 0;
			value = "";
		}
		if (consumed === 0 || isAttribute && firstChar !== CharCodes.NUM && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI && entityStart + consumed < inputLength && isEntityInAttributeInvalidEnd(input.charCodeAt(entityStart + consumed))) offset = entityStart;
		else {
			if (chunkStart < offset) result += input.slice(chunkStart, offset);
			result += value;
			offset = chunkStart = entityStart + consumed;
		}
		if (input.charCodeAt(offset) !== CharCodes.AMP) offset = input.indexOf("&", offset);
	} while (offset >= 0);
	return result + input.slice(chunkStart);
}
function decodeHTMLStrict(htmlString) {
	return decodeWithTrie(htmlString, true, false);
}
// node_modules/linkify-it/build/index.mjs
var REBuilder = class {
	src_Any = Any.source;
	src_Cc = Cc.source;
	src_Z = Z.source;
	src_P = P.source;
	src_ZPCc = [
		this.src_Z,
		this.src_P,
		this.src_Cc
	].join("|");
	src_ZCc = [this.src_Z, this.src_Cc].join("|");
	cache = {};
	opts = {
		maxLength: 1e4,
		urlAuth: false,
		schema_names: []
	};
	constructor(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
	}
	set(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
		this.cache = {};
		return this;
	}
	escapeRE(str) {
		return str.replace(/[.?*+^$[\]\\(){}|-]/g, "\\$&");
	}
	nestedPairRE(open, close, depth = 4) {
		const openRE = this.escapeRE(open);
		const closeRE = this.escapeRE(close);
		const atom = `(?:(?!${this.src_ZCc}|${openRE}|${closeRE}).)`;
		let pair = `${openRE}${atom}{0,1000}${closeRE}`;
		for (let level = 2; level <= depth; level++) pair = `${openRE}(?:${atom}|${pair}){0,1000}${closeRE}`;
		return pair;
	}
	get_text_separators() {
		return this.cache.text_separators ??= /[><\uff5c]/;
	}
	get_pseudo_letter() {
		return this.cache.src_pseudo_letter ??= new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})${this.src_Any})`);
	}
	get_ipv4_addr() {
		return this.cache.src_ip4 ??= new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])");
	}
	get_ipv6_addr() {
		const h16 = "[0-9A-Fa-f]{1,4}";
		const ls32 = `(?:(?:${h16}:${h16})|${this.get_ipv4_addr().source})`;
		return this.cache.src_ip6_addr ??= new RegExp(`(?:(?:${h16}:){6}${ls32}|::(?:${h16}:){5}${ls32}|(?:${h16})?::(?:${h16}:){4}${ls32}|(?:(?:${h16}:){0,1}${h16})?::(?:${h16}:){3}${ls32}|(?:(?:${h16}:){0,2}${h16})?::(?:${h16}:){2}${ls32}|(?:(?:${h16}:){0,3}${h16})?::${h16}:${ls32}|(?:(?:${h16}:){0,4}${h16})?::${ls32}|(?:(?:${h16}:){0,5}${h16})?::${h16}|(?:(?:${h16}:){0,6}${h16})?::)`);
	}
	get_ipv6_url_host() {
		return this.cache.src_ip6_host ??= new RegExp(`\\[${this.get_ipv6_addr().source}\\]`);
	}
	get_ipv6_mail_host() {
		return this.cache.src_ipv6_mail_host ??= new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`);
	}
	get_auth() {
		return this.cache.src_auth ??= new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`);
	}
	get_port() {
		return this.cache.src_port ??= new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?");
	}
	get_host_terminator() {
		return this.cache.src_host_terminator ??= new RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts["---"] ? "-(?!--)|" : "-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`);
	}
	get_path_terminator() {
		return this.cache.src_path_terminator ??= new RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`);
	}
	get_path() {
		return this.cache.src_path ??= new RegExp(`(?:[/?#](?:${this.nestedPairRE("[", "]")}|${this.nestedPairRE("(", ")")}|${this.nestedPairRE("{", "}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.]|$)|` + (this.opts["---"] ? "\\-(?!--(?:[^-]|$))(?:-{0,19})|" : "\\-{1,20}|") + `,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|` + this.get_path_extra().source + `[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`);
	}
	get_mail_name() {
		return this.cache.src_mail_name ??= new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}");
	}
	get_xn() {
		return this.cache.src_xn ??= new RegExp("xn--[a-z0-9\\-]{1,59}");
	}
	get_tld() {
		if (this.cache.tld) return this.cache.tld;
		const tlds_src = [...new Set(this.opts.tlds || [])].sort().reverse().join("|");
		this.cache.tld = new RegExp(`${tlds_src || "$#none#$"}|${this.get_xn().source}`);
		return this.cache.tld;
	}
	get_domain_root() {
		return this.cache.src_domain_root ??= new RegExp("(?:" + this.get_xn().source + `|${this.get_pseudo_letter().source}{1,63})`);
	}
	get_domain() {
		return this.cache.src_domain ??= new RegExp("(?:" + this.get_xn().source + `|(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`);
	}
	get_url_host_port() {
		return this.cache.url_host_port ??= new RegExp("(?:" + this.get_ipv6_url_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))` + this.get_port().source + this.get_host_terminator().source);
	}
	get_fuzzy_url_host_port() {
		return this.cache.fuzzy_url_host_port ??= new RegExp("(?:" + (this.opts.fuzzyIP ? this.get_ipv4_addr().source + "|" : "") + `(?:(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})))` + this.get_host_terminator().source);
	}
	get_mail_host() {
		return this.cache.src_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))` + this.get_host_terminator().source);
	}
	get_fuzzy_mail_host() {
		return this.cache.src_fuzzy_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))` + this.get_host_terminator().source);
	}
	get_path_extra() {
		return this.cache.src_path_extra ??= new RegExp("");
	}
	get_fuzzy_mail_host_search() {
		return this.cache.mail_fuzzy_host_search ??= new RegExp(`@${this.get_fuzzy_mail_host().source}`, "ig");
	}
	get_fuzzy_link_search() {
		return this.cache.link_fuzzy_search ??= new RegExp(`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uff5c]|${this.src_ZPCc}))(?:(?![$+<=>^\`|\uff5c])${this.get_fuzzy_url_host_port().source}${this.get_path().source})`, "ig");
	}
	get_http_validator() {
		return this.cache.http_validator ??= new RegExp("\\/\\/" + (this.opts.urlAuth ? this.get_auth().source : "") + this.get_url_host_port().source + this.get_path().source, "iy");
	}
	get_relative_proto_validator() {
		return this.cache.relative_proto_validator ??= new RegExp((this.opts.urlAuth ? this.get_auth().source : "") + `(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})` + this.get_port().source + this.get_host_terminator().source + this.get_path().source, "iy");
	}
	get_mail_name_validator() {
		return this.cache.mail_name_validator ??= new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`);
	}
	get_mailto_validator() {
		return this.cache.mailto_validator ??= new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`, "iy");
	}
	get_schema_names() {
		return this.cache.schema_names ??= new RegExp((this.opts.schema_names || []).map((name) => this.escapeRE(name)).join("|"));
	}
	get_schema_search() {
		return this.cache.schema_search ??= new RegExp(`(^|(?!_)(?:[><\uff5c]|${this.src_ZPCc}))(${this.get_schema_names().source})`, "ig");
	}
	get_schema_at_start() {
		return this.cache.schema_at_start ??= new RegExp(`^${this.get_schema_search().source}`, "i");
	}
};
var web_schema = {
	validate: (text, pos, self) => {
		const re = self.re.get_http_validator();
		re.lastIndex = pos;
		const m = re.exec(text);
		return m ? m[0].length : 0;
	},
	normalize: (match, self) => self.normalize(match)
};
var defaultSchemas = {
	"http:": web_schema,
	"https:": web_schema,
	"ftp:": web_schema,
	"//": {
		validate: function(text, pos, self) {
			const re = self.re.get_relative_proto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			if (m) {
				if (pos >= 3 && text[pos - 3] === ":") return 0;
				if (pos >= 3 && text[pos - 3] === "/") return 0;
				return m[0].length;
			}
			return 0;
		},
		normalize: (match, self) => self.normalize(match)
	},
	"mailto:": {
		validate: function(text, pos, self) {
			const re = self.re.get_mailto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			return m ? m[0].length : 0;
		},
		normalize: (match, self) => self.normalize(match)
	}
};
var tlds_2ch = "a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw";
var tlds_default = "biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф";
function unpackTlds() {
	const result = tlds_default.split("|");
	tlds_2ch.split("|").forEach((item) => {
		const sep = item.indexOf(":");
		const prefix = item.slice(0, sep);
		for (const suffix of item.slice(sep + 1)) result.push(prefix + suffix);
	});
	return result;
}
var defaultOptions = {
	fuzzyLink: false,
	fuzzyEmail: true,
	fuzzyIP: false,
	"---": false,
	tlds: unpackTlds(),
	urlAuth: false,
	maxLength: 1e4
};
var Match = class {
	schema;
	index;
	lastIndex;
	raw;
	text;
	url;
	constructor(text, schema, index, lastIndex) {
		const raw = text.slice(index, lastIndex);
		this.schema = schema.toLowerCase();
		this.index = index;
		this.lastIndex = lastIndex;
		this.raw = raw;
		this.text = raw;
		this.url = raw;
	}
};
var LinkifyIt = class {
	__opts__;
	__schemas__;
	re;
	constructor(options = {}) {
		const { rebuilder, ...linkifyOptions } = options;
		this.__opts__ = {
			...defaultOptions,
			...linkifyOptions
		};
		this.__schemas__ = { ...defaultSchemas };
		this.re = rebuilder || new REBuilder();
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
	}
	add(schema, definition = null) {
		if (!definition) delete this.__schemas__[schema];
		else {
			const def = {
				normalize: (match, self) => self.normalize(match),
				...definition
			};
			this.__schemas__[schema] = def;
		}
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	set(options = {}) {
		this.__opts__ = {
			...this.__opts__,
			...options
		};
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	test(text) {
		if (!text.length) return false;
		let m, re;
		re = this.re.get_schema_search();
		re.lastIndex = 0;
		while ((m = re.exec(text)) !== null) if (this.testSchemaAt(text, m[2], re.lastIndex)) return true;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			re = this.re.get_fuzzy_link_search();
			re.lastIndex = 0;
			if (re.exec(text) !== null) return true;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			if (text.indexOf("@") >= 0) {
				const mailHostRe = this.re.get_fuzzy_mail_host_search();
				const mailNameRe = this.re.get_mail_name_validator();
				mailHostRe.lastIndex = 0;
				while ((m = mailHostRe.exec(text)) !== null) {
					const name = text.slice(Math.max(0, m.index - 65), m.index);
					if (mailNameRe.test(name)) return true;
				}
			}
		}
		return false;
	}
	testSchemaAt(text, schema, pos) {
		if (!this.__schemas__[schema.toLowerCase()]) return 0;
		return this.__schemas__[schema.toLowerCase()].validate(text.slice(0, pos + this.__opts__.maxLength), pos, this);
	}
	match(text) {
		const result = [];
		const schemaRe = this.re.get_schema_search();
		let fuzzyLinkRe;
		let mailHostRe;
		let mailNameRe;
		let fuzzyLinkCandidate;
		let fuzzyEmailCandidate;
		let schemaPrefix;
		let schemaDone = false;
		let fuzzyLinkDone = false;
		let fuzzyEmailDone = false;
		let pos = 0;
		if (!text.length) return null;
		schemaRe.lastIndex = 0;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			fuzzyLinkRe = this.re.get_fuzzy_link_search();
			fuzzyLinkRe.lastIndex = 0;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			mailHostRe = this.re.get_fuzzy_mail_host_search();
			mailHostRe.lastIndex = 0;
			mailNameRe = this.re.get_mail_name_validator();
		}
		for (;;) {
			const scanFrom = Math.max(pos - 1, 0);
			if (mailHostRe && mailNameRe && !fuzzyEmailDone && (!fuzzyEmailCandidate || fuzzyEmailCandidate.index < pos)) {
				if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				for (;;) {
					const m = mailHostRe.exec(text);
					if (!m) {
						fuzzyEmailDone = true;
						fuzzyEmailCandidate = void 0;
						break;
					}
					const name = mailNameRe.exec(text.slice(Math.max(0, m.index - 65), m.index));
					if (!name) continue;
					fuzzyEmailCandidate = {
						schema: "mailto:",
						index: m.index - name[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyEmailCandidate.index >= pos) break;
					if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				}
			}
			if (fuzzyLinkRe && !fuzzyLinkDone && (!fuzzyLinkCandidate || fuzzyLinkCandidate.index < pos)) {
				if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				for (;;) {
					const m = fuzzyLinkRe.exec(text);
					if (!m) {
						fuzzyLinkDone = true;
						fuzzyLinkCandidate = void 0;
						break;
					}
					fuzzyLinkCandidate = {
						schema: "",
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyLinkCandidate.index >= pos) break;
					if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				}
			}
			let fuzzyCandidate = fuzzyEmailCandidate;
			if (!fuzzyCandidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < fuzzyCandidate.index || fuzzyLinkCandidate.index === fuzzyCandidate.index && fuzzyLinkCandidate.lastIndex > fuzzyCandidate.lastIndex)) fuzzyCandidate = fuzzyLinkCandidate;
			let schemaCandidate;
			if (!schemaDone) for (;;) {
				if (!schemaPrefix) {
					if (schemaRe.lastIndex < scanFrom) schemaRe.lastIndex = scanFrom;
					const m = schemaRe.exec(text);
					if (!m) {
						schemaDone = true;
						break;
					}
					schemaPrefix = {
						schema: m[2],
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
				}
				if (schemaPrefix.index < pos) {
					schemaPrefix = void 0;
					continue;
				}
				if (fuzzyCandidate && schemaPrefix.index > fuzzyCandidate.index) break;
				const prefix = schemaPrefix;
				schemaPrefix = void 0;
				const len = this.testSchemaAt(text, prefix.schema, prefix.lastIndex);
				if (len) {
					schemaCandidate = {
						schema: prefix.schema,
						index: prefix.index,
						lastIndex: prefix.lastIndex + len
					};
					break;
				}
			}
			let candidate = schemaCandidate;
			if (!candidate || fuzzyEmailCandidate && (fuzzyEmailCandidate.index < candidate.index || fuzzyEmailCandidate.index === candidate.index && fuzzyEmailCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyEmailCandidate;
			if (!candidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < candidate.index || fuzzyLinkCandidate.index === candidate.index && fuzzyLinkCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyLinkCandidate;
			if (!candidate) break;
			if (candidate === fuzzyEmailCandidate) fuzzyEmailCandidate = void 0;
			else if (candidate === fuzzyLinkCandidate) fuzzyLinkCandidate = void 0;
			const match = new Match(text, candidate.schema, candidate.index, candidate.lastIndex);
			if (match.schema) this.__schemas__[match.schema].normalize(match, this);
			else this.normalize(match);
			result.push(match);
			pos = candidate.lastIndex;
		}
		if (result.length) return result;
		return null;
	}
	matchAtStart(text) {
		if (!text.length) return null;
		const m = this.re.get_schema_at_start().exec(text);
		if (!m) return null;
		const len = this.testSchemaAt(text, m[2], m[0].length);
		if (!len) return null;
		const match = new Match(text, m[2], m.index + m[1].length, m.index + m[0].length + len);
		this.__schemas__[match.schema].normalize(match, this);
		return match;
	}
	tlds(list, keepOld = false) {
		list = Array.isArray(list) ? list : [list];
		if (!keepOld) this.__opts__.tlds = list;
		else this.__opts__.tlds = this.__opts__.tlds.concat(list);
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	normalize(match) {
		if (!match.schema) match.url = `http://${match.url}`;
		if (match.schema === "mailto:" && !/^mailto:/i.test(match.url)) match.url = `mailto:${match.url}`;
	}
};
// node_modules/punycode.js/punycode.es6.js
const maxInt = 0x7fffffff;
const base = 36;
const tMin = 1;
const tMax = 26;
const skew = 38;
const damp = 700;
const initialBias = 72;
const initialN = 128;
const delimiter = "-";
const regexPunycode = /^xn--/;
const regexNonASCII = /[^\0-\x7F]/;
const regexSeparators = /[\x2E\u3002\uFF0E\uFF61]/g;
const errors = {
	"overflow": "Overflow: input needs wider integers to process",
	"not-basic": "Illegal input >= 0x80 (not a basic code point)",
	"invalid-input": "Invalid input"
};
const baseMinusTMin = 35;
const floor = Math.floor;
const stringFromCharCode = String.fromCharCode;
function error(type) {
	throw new RangeError(errors[type]);
}
function map(array, callback) {
	const result = [];
	let length = array.length;
	while (length--) result[length] = callback(array[length]);
	return result;
}
function mapDomain(domain, callback) {
	const parts = domain.split("@");
	let result = "";
	if (parts.length > 1) {
		result = parts[0] + "@";
		domain = parts[1];
	}
	domain = domain.replace(regexSeparators, ".");
	const encoded = map(domain.split("."), callback).join(".");
	return result + encoded;
}
function ucs2decode(string) {
	const output = [];
	let counter = 0;
	const length = string.length;
	while (counter < length) {
		const value = string.charCodeAt(counter++);
		if (value >= 55296 && value <= 56319 && counter < length) {
			const extra = string.charCodeAt(counter++);
			if ((extra & 64512) == 56320) output.push(((value & 1023) << 10) + (extra & 1023) + 65536);
			else {
				output.push(value);
				counter--;
			}
		} else output.push(value);
	}
	return output;
}
const ucs2encode = (codePoints) => String.fromCodePoint(...codePoints);
const basicToDigit = function(codePoint) {
	if (codePoint >= 48 && codePoint < 58) return 26 + (codePoint - 48);
	if (codePoint >= 65 && codePoint < 91) return codePoint - 65;
	if (codePoint >= 97 && codePoint < 123) return codePoint - 97;
	return base;
};
const digitToBasic = function(digit, flag) {
	return digit + 22 + 75 * (digit < 26) - ((flag != 0) << 5);
};
const adapt = function(delta, numPoints, firstTime) {
	let k = 0;
	delta = firstTime ? floor(delta / damp) : delta >> 1;
	delta += floor(delta / numPoints);
	for (; delta > 455; k += base) delta = floor(delta / baseMinusTMin);
	return floor(k + 36 * delta / (delta + skew));
};
const decode = function(input) {
	const output = [];
	const inputLength = input.length;
	let i = 0;
	let n = initialN;
	let bias = initialBias;
	let basic = input.lastIndexOf(delimiter);
	if (basic < 0) basic = 0;
	for (let j = 0; j < basic; ++j) {
		if (input.charCodeAt(j) >= 128) error("not-basic");
		output.push(input.charCodeAt(j));
	}
	for (let index = basic > 0 ? basic + 1 : 0; index < inputLength;) {
		const oldi = i;
		for (let w = 1, k = base;; k += base) {
			if (index >= inputLength) error("invalid-input");
			const digit = basicToDigit(input.charCodeAt(index++));
			if (digit >= base) error("invalid-input");
			if (digit > floor((maxInt - i) / w)) error("overflow");
			i += digit * w;
			const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
			if (digit < t) break;
			const baseMinusT = base - t;
			if (w > floor(maxInt / baseMinusT)) error("overflow");
			w *= baseMinusT;
		}
		const out = output.length + 1;
		bias = adapt(i - oldi, out, oldi == 0);
		if (floor(i / out) > maxInt - n) error("overflow");
		n += floor(i / out);
		i %= out;
		output.splice(i++, 0, n);
	}
	return String.fromCodePoint(...output);
};
const encode = function(input) {
	const output = [];
	input = ucs2decode(input);
	const inputLength = input.length;
	let n = initialN;
	let delta = 0;
	let bias = initialBias;
	for (const currentValue of input) if (currentValue < 128) output.push(stringFromCharCode(currentValue));
	const basicLength = output.length;
	let handledCPCount = basicLength;
	if (basicLength) output.push(delimiter);
	while (handledCPCount < inputLength) {
		let m = maxInt;
		for (const currentValue of input) if (currentValue >= n && currentValue < m) m = currentValue;
		const handledCPCountPlusOne = handledCPCount + 1;
		if (m - n > floor((maxInt - delta) / handledCPCountPlusOne)) error("overflow");
		delta += (m - n) * handledCPCountPlusOne;
		n = m;
		for (const currentValue of input) {
			if (currentValue < n && ++delta > maxInt) error("overflow");
			if (currentValue === n) {
				let q = delta;
				for (let k = base;; k += base) {
					const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
					if (q < t) break;
					const qMinusT = q - t;
					const baseMinusT = base - t;
					output.push(stringFromCharCode(digitToBasic(t + qMinusT % baseMinusT, 0)));
					q = floor(qMinusT / baseMinusT);
				}
				output.push(stringFromCharCode(digitToBasic(q, 0)));
				bias = adapt(delta, handledCPCountPlusOne, handledCPCount === basicLength);
				delta = 0;
				++handledCPCount;
			}
		}
		++delta;
		++n;
	}
	return output.join("");
};
const toUnicode = function(input) {
	return mapDomain(input, function(string) {
		return regexPunycode.test(string) ? decode(string.slice(4).toLowerCase()) : string;
	});
};
const toASCII = function(input) {
	return mapDomain(input, function(string) {
		return regexNonASCII.test(string) ? "xn--" + encode(string) : string;
	});
};
const punycode = {
	"version": "2.3.1",
	"ucs2": {
		"decode": ucs2decode,
		"encode": ucs2encode
	},
	"decode": decode,
	"encode": encode,
	"toASCII": toASCII,
	"toUnicode": toUnicode
};
// node_modules/markdown-it/dist/markdown-it.mjs
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
var utils_exports = __exportAll({
	arrayReplaceAt: () => arrayReplaceAt,
	asciiTrim: () => asciiTrim,
	callable: () => callable,
	escapeHtml: () => escapeHtml,
	escapeRE: () => escapeRE,
	fromCodePoint: () => fromCodePoint,
	isMdAsciiPunct: () => isMdAsciiPunct,
	isPunctChar: () => isPunctChar,
	isPunctCharCode: () => isPunctCharCode,
	isSpace: () => isSpace,
	isValidEntityCode: () => isValidEntityCode,
	isWhiteSpace: () => isWhiteSpace,
	lib: () => lib,
	normalizeReference: () => normalizeReference,
	unescapeAll: () => unescapeAll,
	unescapeMd: () => unescapeMd
});
function callable(cls) {
	const wrapper = function(...args) {
		return Reflect.construct(cls, args, new.target && new.target !== wrapper ? new.target : cls);
	};
	Object.defineProperty(wrapper, "name", { value: cls.name });
	Object.setPrototypeOf(wrapper, cls);
	wrapper.prototype = cls.prototype;
	return wrapper;
}
function arrayReplaceAt(src, pos, newElements) {
	return [].concat(src.slice(0, pos), newElements, src.slice(pos + 1));
}
function isValidEntityCode(c) {
	if (c >= 55296 && c <= 57343) return false;
	if (c >= 64976 && c <= 65007) return false;
	if ((c & 65535) === 65535 || (c & 65535) === 65534) return false;
	if (c >= 0 && c <= 8) return false;
	if (c === 11) return false;
	if (c >= 14 && c <= 31) return false;
	if (c >= 127 && c <= 159) return false;
	if (c > 1114111) return false;
	return true;
}
function fromCodePoint(c) {
	if (c > 65535) {
		c -= 65536;
		const surrogate1 = 55296 + (c >> 10);
		const surrogate2 = 56320 + (c & 1023);
		return String.fromCharCode(surrogate1, surrogate2);
	}
	return String.fromCharCode(c);
}
var UNESCAPE_MD_RE = /\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g;
var UNESCAPE_ALL_RE = new RegExp(`${UNESCAPE_MD_RE.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`, "gi");
var DIGITAL_ENTITY_TEST_RE = /^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function replaceEntityPattern(match, name) {
	if (name.charCodeAt(0) === 35 && DIGITAL_ENTITY_TEST_RE.test(name)) {
		const code = name[1].toLowerCase() === "x" ? parseInt(name.slice(2), 16) : parseInt(name.slice(1), 10);
		if (isValidEntityCode(code)) return fromCodePoint(code);
		return match;
	}
	const decoded = decodeHTMLStrict(match);
	if (decoded !== match) return decoded;
	return match;
}
function unescapeMd(str) {
	if (str.indexOf("\\") < 0) return str;
	return str.replace(UNESCAPE_MD_RE, "$1");
}
function unescapeAll(str) {
	if (str.indexOf("\\") < 0 && str.indexOf("&") < 0) return str;
	return str.replace(UNESCAPE_ALL_RE, function(match, escaped, entity) {
		if (escaped) return escaped;
		return replaceEntityPattern(match, entity);
	});
}
var HTML_ESCAPE_TEST_RE = /[&<>"]/;
var HTML_ESCAPE_REPLACE_RE = /[&<>"]/g;
var HTML_REPLACEMENTS = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function replaceUnsafeChar(ch) {
	return HTML_REPLACEMENTS[ch];
}
function escapeHtml(str) {
	if (HTML_ESCAPE_TEST_RE.test(str)) return str.replace(HTML_ESCAPE_REPLACE_RE, replaceUnsafeChar);
	return str;
}
var REGEXP_ESCAPE_RE = /[.?*+^$[\]\\(){}|-]/g;
function escapeRE(str) {
	return str.replace(REGEXP_ESCAPE_RE, "\\$&");
}
function isSpace(code) {
	switch (code) {
		case 9:
		case 32: return true;
	}
	return false;
}
function isWhiteSpace(code) {
	if (code >= 8192 && code <= 8202) return true;
	switch (code) {
		case 9:
		case 10:
		case 11:
		case 12:
		case 13:
		case 32:
		case 160:
		case 5760:
		case 8239:
		case 8287:
		case 12288: return true;
	}
	return false;
}
function isPunctChar(ch) {
	return P.test(ch) || S.test(ch);
}
function isPunctCharCode(code) {
	return isPunctChar(fromCodePoint(code));
}
function isMdAsciiPunct(ch) {
	switch (ch) {
		case 33:
		case 34:
		case 35:
		case 36:
		case 37:
		case 38:
		case 39:
		case 40:
		case 41:
		case 42:
		case 43:
		case 44:
		case 45:
		case 46:
		case 47:
		case 58:
		case 59:
		case 60:
		case 61:
		case 62:
		case 63:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 124:
		case 125:
		case 126: return true;
		default: return false;
	}
}
function normalizeReference(str) {
	str = str.trim().replace(/\s+/g, " ");
	return str.toLowerCase().toUpperCase();
}
function isAsciiTrimmable(c) {
	return c === 32 || c === 9 || c === 10 || c === 13;
}
function asciiTrim(str) {
	let start = 0;
	for (; start < str.length; start++) if (!isAsciiTrimmable(str.charCodeAt(start))) break;
	let end = str.length - 1;
	for (; end >= start; end--) if (!isAsciiTrimmable(str.charCodeAt(end))) break;
	return str.slice(start, end + 1);
}
var lib = {
	mdurl: mdurl_exports,
	ucmicro: build_exports
};
function parseLinkLabel(state, start, disableNested) {
	let level, found, marker, prevPos;
	const max = state.posMax;
	const oldPos = state.pos;
	state.pos = start + 1;
	level = 1;
	while (state.pos < max) {
		marker = state.src.charCodeAt(state.pos);
		if (marker === 93) {
			level--;
			if (level === 0) {
				found = true;
				break;
			}
		}
		prevPos = state.pos;
		state.md.inline.skipToken(state);
		if (marker === 91) {
			if (prevPos === state.pos - 1) level++;
			else if (disableNested) {
				state.pos = oldPos;
				return -1;
			}
		}
	}
	let labelEnd = -1;
	if (found) labelEnd = state.pos;
	state.pos = oldPos;
	return labelEnd;
}
function parseLinkDestination(str, start, max) {
	let code;
	let pos = start;
	const result = {
		ok: false,
		pos: 0,
		str: ""
	};
	if (str.charCodeAt(pos) === 60) {
		pos++;
		while (pos < max) {
			code = str.charCodeAt(pos);
			if (code === 10) return result;
			if (code === 60) return result;
			if (code === 62) {
				result.pos = pos + 1;
				result.str = unescapeAll(str.slice(start + 1, pos));
				result.ok = true;
				return result;
			}
			if (code === 92 && pos + 1 < max) {
				pos += 2;
				continue;
			}
			pos++;
		}
		return result;
	}
	let level = 0;
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === 32) break;
		if (code < 32 || code === 127) break;
		if (code === 92 && pos + 1 < max) {
			if (str.charCodeAt(pos + 1) === 32) {
				pos++;
				continue;
			}
			pos += 2;
			continue;
		}
		if (code === 40) {
			level++;
			if (level > 32) return result;
		}
		if (code === 41) {
			if (level === 0) break;
			level--;
		}
		pos++;
	}
	if (start === pos) return result;
	if (level !== 0) return result;
	result.str = unescapeAll(str.slice(start, pos));
	result.pos = pos;
	result.ok = true;
	return result;
}
function parseLinkTitle(str, start, max, prev_state) {
	let code;
	let pos = start;
	const state = {
		ok: false,
		can_continue: false,
		pos: 0,
		str: "",
		marker: 0
	};
	if (prev_state) {
		state.str = prev_state.str;
		state.marker = prev_state.marker;
	} else {
		if (pos >= max) return state;
		let marker = str.charCodeAt(pos);
		if (marker !== 34 && marker !== 39 && marker !== 40) return state;
		start++;
		pos++;
		if (marker === 40) marker = 41;
		state.marker = marker;
	}
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === state.marker) {
			state.pos = pos + 1;
			state.str += unescapeAll(str.slice(start, pos));
			state.ok = true;
			return state;
		} else if (code === 40 && state.marker === 41) return state;
		else if (code === 92 && pos + 1 < max) pos++;
		pos++;
	}
	state.can_continue = true;
	state.str += unescapeAll(str.slice(start, pos));
	return state;
}
var helpers_exports = __exportAll({
	parseLinkDestination: () => parseLinkDestination,
	parseLinkLabel: () => parseLinkLabel,
	parseLinkTitle: () => parseLinkTitle
});
function _typeof(o) {
	"@babel/helpers - typeof";
	return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o) {
		return typeof o;
	} : function(o) {
		return o && "function" == typeof Symbol && o.constructor === Symbol && o !== Symbol.prototype ? "symbol" : typeof o;
	}, _typeof(o);
}
function toPrimitive(t, r) {
	if ("object" != _typeof(t) || !t) return t;
	var e = t[Symbol.toPrimitive];
	if (void 0 !== e) {
		var i = e.call(t, r || "default");
		if ("object" != _typeof(i)) return i;
		throw new TypeError("@@toPrimitive must return a primitive value.");
	}
	return ("string" === r ? String : Number)(t);
}
function toPropertyKey(t) {
	var i = toPrimitive(t, "string");
	return "symbol" == _typeof(i) ? i : i + "";
}
function _defineProperty(e, r, t) {
	return (r = toPropertyKey(r)) in e ? Object.defineProperty(e, r, {
		value: t,
		enumerable: !0,
		configurable: !0,
		writable: !0
	}) : e[r] = t, e;
}
var Token = class {
	constructor(type, tag, nesting) {
		_defineProperty(this, "map", null);
		_defineProperty(this, "level", 0);
		_defineProperty(this, "children", null);
		_defineProperty(this, "content", "");
		_defineProperty(this, "markup", "");
		_defineProperty(this, "info", "");
		_defineProperty(this, "block", false);
		_defineProperty(this, "hidden", false);
		this.type = type;
		this.tag = tag;
		this.attrs = null;
		this.nesting = nesting;
		this.meta = null;
	}
	attrIndex(name) {
		if (!this.attrs) return -1;
		const attrs = this.attrs;
		for (let i = 0, len = attrs.length; i < len; i++) if (attrs[i][0] === name) return i;
		return -1;
	}
	attrPush(attrData) {
		if (this.attrs) this.attrs.push(attrData);
		else this.attrs = [attrData];
	}
	attrSet(name, value) {
		const idx = this.attrIndex(name);
		const attrData = [name, value];
		if (idx < 0) this.attrPush(attrData);
		else this.attrs[idx] = attrData;
	}
	attrGet(name) {
		const idx = this.attrIndex(name);
		let value = null;
		if (idx >= 0) value = this.attrs[idx][1];
		return value;
	}
	attrJoin(name, value) {
		const idx = this.attrIndex(name);
		if (idx < 0) this.attrPush([name, value]);
		else this.attrs[idx][1] = `${this.attrs[idx][1]} ${value}`;
	}
};
var Ruler = class {
	constructor() {
		_defineProperty(this, "__rules__", []);
		_defineProperty(this, "__cache__", null);
	}
	__find__(name) {
		for (let i = 0; i < this.__rules__.length; i++) if (this.__rules__[i].name === name) return i;
		return -1;
	}
	__compile__() {
		const chains = new Set();
		this.__rules__.forEach((rule) => {
			if (!rule.enabled) return;
			rule.alt.forEach((altName) => {
				if (altName) chains.add(altName);
			});
		});
		this.__cache__ = Object.create(null);
		this.__cache__[""] = [];
		this.__rules__.forEach((rule) => {
			if (rule.enabled) this.__cache__[""].push(rule.fn);
		});
		chains.forEach((chain) => {
			this.__cache__[chain] = [];
			this.__rules__.forEach((rule) => {
				if (rule.enabled && rule.alt.indexOf(chain) >= 0) this.__cache__[chain].push(rule.fn);
			});
		});
	}
	at(name, fn, options = {}) {
		const index = this.__find__(name);
		if (index === -1) throw new Error(`Parser rule not found: ${name}`);
		this.__rules__[index].fn = fn;
		this.__rules__[index].alt = options.alt || [];
		this.__cache__ = null;
	}
	before(beforeName, ruleName, fn, options = {}) {
		const index = this.__find__(beforeName);
		if (index === -1) throw new Error(`Parser rule not found: ${beforeName}`);
		this.__rules__.splice(index, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	after(afterName, ruleName, fn, options = {}) {
		const index = this.__find__(afterName);
		if (index === -1) throw new Error(`Parser rule not found: ${afterName}`);
		this.__rules__.splice(index + 1, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	push(ruleName, fn, options = {}) {
		this.__rules__.push({
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	enable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = true;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	enableOnly(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		this.__rules__.forEach((rule) => {
			rule.enabled = false;
		});
		this.enable(list, ignoreInvalid);
	}
	disable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = false;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	getRules(chainName) {
		if (!this.__cache__) this.__compile__();
		return this.__cache__[chainName] || [];
	}
};
var default_rules = {};
default_rules.code_inline = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<code${slf.renderAttrs(token)}>${escapeHtml(token.content)}</code>`;
};
default_rules.code_block = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<pre${slf.renderAttrs(token)}><code>${escapeHtml(tokens[idx].content)}</code></pre>\n`;
};
default_rules.fence = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	const info = token.info ? unescapeAll(token.info).trim() : "";
	let langName = "";
	let langAttrs = "";
	if (info) {
		const arr = info.split(/(\s+)/g);
		langName = arr[0];
		langAttrs = arr.slice(2).join("");
	}
	let highlighted;
	if (options.highlight) highlighted = options.highlight(token.content, langName, langAttrs) || escapeHtml(token.content);
	else highlighted = escapeHtml(token.content);
	if (highlighted.indexOf("<pre") === 0) return highlighted + "\n";
	if (info) {
		const i = token.attrIndex("class");
		const tmpAttrs = token.attrs ? token.attrs.slice() : [];
		if (i < 0) tmpAttrs.push(["class", `${options.langPrefix}${langName}`]);
		else {
			tmpAttrs[i] = [tmpAttrs[i][0], tmpAttrs[i][1]];
			tmpAttrs[i][1] += ` ${options.langPrefix}${langName}`;
		}
		const tmpToken = { attrs: tmpAttrs };
		return `<pre><code${slf.renderAttrs(tmpToken)}>${highlighted}</code></pre>\n`;
	}
	return `<pre><code${slf.renderAttrs(token)}>${highlighted}</code></pre>\n`;
};
default_rules.image = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	token.attrs[token.attrIndex("alt")][1] = slf.renderInlineAsText(token.children, options, env);
	return slf.renderToken(tokens, idx, options);
};
default_rules.hardbreak = function(tokens, idx, options) {
	return options.xhtmlOut ? "<br />\n" : "<br>\n";
};
default_rules.softbreak = function(tokens, idx, options) {
	return options.breaks ? options.xhtmlOut ? "<br />\n" : "<br>\n" : "\n";
};
default_rules.text = function(tokens, idx) {
	return escapeHtml(tokens[idx].content);
};
default_rules.html_block = function(tokens, idx) {
	return tokens[idx].content;
};
default_rules.html_inline = function(tokens, idx) {
	return tokens[idx].content;
};
var Renderer = class {
	constructor() {
		_defineProperty(this, "rules", Object.assign({}, default_rules));
	}
	renderAttrs(token) {
		let i, l, result;
		if (!token.attrs) return "";
		result = "";
		for (i = 0, l = token.attrs.length; i < l; i++) result += ` ${escapeHtml(token.attrs[i][0])}="${escapeHtml(String(token.attrs[i][1]))}"`;
		return result;
	}
	renderToken(tokens, idx, options) {
		const token = tokens[idx];
		let result = "";
		if (token.hidden) return "";
		let prev = idx - 1;
		while (prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === 0) prev--;
		if (token.block && token.nesting !== -1 && prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === -1) result += "\n";
		result += (token.nesting === -1 ? "</" : "<") + token.tag;
		result += this.renderAttrs(token);
		if (token.nesting === 0 && options.xhtmlOut) result += " /";
		let needLf = false;
		if (token.block) {
			needLf = true;
			if (token.nesting === 1) {
				let next = idx + 1;
				while (next < tokens.length && tokens[next].hidden && tokens[next].nesting === 0) next++;
				if (next < tokens.length) {
					const nextToken = tokens[next];
					if (nextToken.type === "inline" || nextToken.hidden) needLf = false;
					else if (nextToken.nesting === -1 && nextToken.tag === token.tag) needLf = false;
				}
			}
		}
		result += needLf ? ">\n" : ">";
		return result;
	}
	renderInline(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
	renderInlineAsText(tokens, options, env) {
		let result = "";
		for (let i = 0, len = tokens.length; i < len; i++) switch (tokens[i].type) {
			case "text":
			case "code_inline":
				result += tokens[i].content;
				break;
			case "image":
				result += this.renderInlineAsText(tokens[i].children, options, env);
				break;
			case "html_inline":
			case "html_block":
				result += tokens[i].content;
				break;
			case "softbreak":
			case "hardbreak": result += "\n";
		}
		return result;
	}
	render(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (type === "inline") result += this.renderInline(tokens[i].children, options, env);
			else if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
};
var StateCore = class {
	constructor(src, md, env) {
		_defineProperty(this, "tokens", []);
		_defineProperty(this, "inlineMode", false);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
	}
};
var UNNORMALIZED_NEWLINE_RE = /\r\n?/g;
var NULL_RE = /\0/g;
function normalize(state) {
	let str;
	str = state.src.replace(UNNORMALIZED_NEWLINE_RE, "\n");
	str = str.replace(NULL_RE, "�");
	state.src = str;
}
function block(state) {
	let token;
	if (state.inlineMode) {
		token = new state.Token("inline", "", 0);
		token.content = state.src;
		token.map = [0, 1];
		token.children = [];
		state.tokens.push(token);
	} else state.md.block.parse(state.src, state.md, state.env, state.tokens);
}
function strip_references(state) {
	const tokens = state.tokens;
	let last = 0;
	for (let curr = 0; curr < tokens.length; curr++) {
		if (tokens[curr].type === "reference_definition") continue;
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (tokens.length !== last) tokens.length = last;
}
function inline$1(state) {
	const tokens = state.tokens;
	for (let i = 0, l = tokens.length; i < l; i++) {
		const tok = tokens[i];
		if (tok.type === "inline") state.md.inline.parse(tok.content, state.md, state.env, tok.children);
	}
}
function isLinkOpen$1(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose$1(str) {
	return /^<\/a\s*>/i.test(str);
}
function linkify$1(state) {
	const blockTokens = state.tokens;
	if (!state.md.options.linkify) return;
	for (let j = 0, l = blockTokens.length; j < l; j++) {
		if (blockTokens[j].type !== "inline" || !state.md.linkify.test(blockTokens[j].content)) continue;
		const tokens = blockTokens[j].children;
		const replacements = [];
		let htmlLinkLevel = 0;
		for (let i = tokens.length - 1; i >= 0; i--) {
			const currentToken = tokens[i];
			if (currentToken.type === "link_close") {
				i--;
				while (tokens[i].level !== currentToken.level && tokens[i].type !== "link_open") i--;
				continue;
			}
			if (currentToken.type === "html_inline") {
				if (isLinkOpen$1(currentToken.content) && htmlLinkLevel > 0) htmlLinkLevel--;
				if (isLinkClose$1(currentToken.content)) htmlLinkLevel++;
			}
			if (htmlLinkLevel > 0) continue;
			if (currentToken.type === "text" && state.md.linkify.test(currentToken.content)) {
				const text = currentToken.content;
				let links = state.md.linkify.match(text);
				const nodes = [];
				let level = currentToken.level;
				let lastPos = 0;
				if (links.length > 0 && links[0].index === 0 && i > 0 && tokens[i - 1].type === "text_special") links = links.slice(1);
				for (let ln = 0; ln < links.length; ln++) {
					const url = links[ln].url;
					const fullUrl = state.md.normalizeLink(url);
					if (!state.md.validateLink(fullUrl)) continue;
					let urlText = links[ln].text;
					if (!links[ln].schema) urlText = state.md.normalizeLinkText(`http://${urlText}`).replace(/^http:\/\//, "");
					else if (links[ln].schema === "mailto:" && !/^mailto:/i.test(urlText)) urlText = state.md.normalizeLinkText(`mailto:${urlText}`).replace(/^mailto:/, "");
					else urlText = state.md.normalizeLinkText(urlText);
					const pos = links[ln].index;
					if (pos > lastPos) {
						const token = new state.Token("text", "", 0);
						token.content = text.slice(lastPos, pos);
						token.level = level;
						nodes.push(token);
					}
					const token_o = new state.Token("link_open", "a", 1);
					token_o.attrs = [["href", fullUrl]];
					token_o.level = level++;
					token_o.markup = "linkify";
					token_o.info = "auto";
					nodes.push(token_o);
					const token_t = new state.Token("text", "", 0);
					token_t.content = urlText;
					token_t.level = level;
					nodes.push(token_t);
					const token_c = new state.Token("link_close", "a", -1);
					token_c.level = --level;
					token_c.markup = "linkify";
					token_c.info = "auto";
					nodes.push(token_c);
					lastPos = links[ln].lastIndex;
				}
				if (lastPos < text.length) {
					const token = new state.Token("text", "", 0);
					token.content = text.slice(lastPos);
					token.level = level;
					nodes.push(token);
				}
				replacements.push({
					index: i,
					nodes
				});
			}
		}
		if (replacements.length > 0) {
			let newTokensLength = tokens.length;
			for (const replacement of replacements) newTokensLength += replacement.nodes.length - 1;
			const newTokens = new Array(newTokensLength);
			let replacementIndex = 0;
			let newTokenIndex = 0;
			replacements.reverse();
			for (let i = 0; i < tokens.length; i++) {
				const replacement = replacements[replacementIndex];
				if ((replacement === null || replacement === void 0 ? void 0 : replacement.index) === i) {
					for (const node of replacement.nodes) newTokens[newTokenIndex++] = node;
					replacementIndex++;
				} else newTokens[newTokenIndex++] = tokens[i];
			}
			blockTokens[j].children = newTokens;
		}
	}
}
var RARE_RE = /\+-|\.\.|\?\?\?\?|!!!!|,,|--/;
var SCOPED_ABBR_TEST_RE = /\((c|tm|r)\)/i;
var SCOPED_ABBR_RE = /\((c|tm|r)\)/gi;
var SCOPED_ABBR = {
	c: "©",
	r: "®",
	tm: "™"
};
function replaceFn(match, name) {
	return SCOPED_ABBR[name.toLowerCase()];
}
function replace_scoped(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) token.content = token.content.replace(SCOPED_ABBR_RE, replaceFn);
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace_rare(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) {
			if (RARE_RE.test(token.content)) token.content = token.content.replace(/\+-/g, "±").replace(/\.{2,}/g, "…").replace(/([?!])…/g, "$1..").replace(/([?!]){4,}/g, "$1$1$1").replace(/,{2,}/g, ",").replace(/(^|[^-])---(?=[^-]|$)/gm, "$1—").replace(/(^|\s)--(?=\s|$)/gm, "$1–").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm, "$1–");
		}
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace(state) {
	let blkIdx;
	if (!state.md.options.typographer) return;
	for (blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline") continue;
		if (SCOPED_ABBR_TEST_RE.test(state.tokens[blkIdx].content)) replace_scoped(state.tokens[blkIdx].children);
		if (RARE_RE.test(state.tokens[blkIdx].content)) replace_rare(state.tokens[blkIdx].children);
	}
}
var QUOTE_TEST_RE = /['"]/;
var QUOTE_RE = /['"]/g;
var APOSTROPHE = "’";
var MAX_OPENERS = 1e3;
function truncateStack(stack, heads, length) {
	while (stack.length > length) {
		const item = stack.pop();
		if (item.isSingleQuote) heads.single = item.prevSameQuoteIdx;
		else heads.double = item.prevSameQuoteIdx;
	}
}
function addReplacement(replacements, tokenIdx, pos, ch) {
	if (!replacements[tokenIdx]) replacements[tokenIdx] = [];
	replacements[tokenIdx].push({
		pos,
		ch
	});
}
function applyReplacements(str, replacements) {
	let result = "";
	let lastPos = 0;
	replacements.sort((a, b) => a.pos - b.pos);
	for (let i = 0; i < replacements.length; i++) {
		const replacement = replacements[i];
		result += str.slice(lastPos, replacement.pos) + replacement.ch;
		lastPos = replacement.pos + 1;
	}
	return result + str.slice(lastPos);
}
function process_inlines(tokens, state) {
	let j;
	const stack = [];
	const heads = {
		single: -1,
		double: -1
	};
	const replacements = {};
	for (let i = 0; i < tokens.length; i++) {
		const token = tokens[i];
		const thisLevel = tokens[i].level;
		for (j = stack.length - 1; j >= 0; j--) if (stack[j].level <= thisLevel) break;
		truncateStack(stack, heads, j + 1);
		if (token.type !== "text") continue;
		const text = token.content;
		let pos = 0;
		const max = text.length;
		OUTER: while (pos < max) {
			QUOTE_RE.lastIndex = pos;
			const t = QUOTE_RE.exec(text);
			if (!t) break;
			let canOpen = true;
			let canClose = true;
			pos = t.index + 1;
			const isSingle = t[0] === "'";
			let lastChar = 32;
			if (t.index - 1 >= 0) lastChar = text.charCodeAt(t.index - 1);
			else for (j = i - 1; j >= 0; j--) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				lastChar = tokens[j].content.charCodeAt(tokens[j].content.length - 1);
				break;
			}
			let nextChar = 32;
			if (pos < max) nextChar = text.charCodeAt(pos);
			else for (j = i + 1; j < tokens.length; j++) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				nextChar = tokens[j].content.charCodeAt(0);
				break;
			}
			const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
			const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
			const isLastWhiteSpace = isWhiteSpace(lastChar);
			const isNextWhiteSpace = isWhiteSpace(nextChar);
			if (isNextWhiteSpace) canOpen = false;
			else if (isNextPunctChar) {
				if (!(isLastWhiteSpace || isLastPunctChar)) canOpen = false;
			}
			if (isLastWhiteSpace) canClose = false;
			else if (isLastPunctChar) {
				if (!(isNextWhiteSpace || isNextPunctChar)) canClose = false;
			}
			if (nextChar === 34 && t[0] === "\"") {
				if (lastChar >= 48 && lastChar <= 57) canClose = canOpen = false;
			}
			if (canOpen && canClose) {
				canOpen = isLastPunctChar;
				canClose = isNextPunctChar;
			}
			if (!canOpen && !canClose) {
				if (isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
				continue;
			}
			if (canClose) {
				j = isSingle ? heads.single : heads.double;
				if (j >= 0 && stack[j].level === thisLevel) {
					const item = stack[j];
					let openQuote;
					let closeQuote;
					if (isSingle) {
						openQuote = state.md.options.quotes[2];
						closeQuote = state.md.options.quotes[3];
					} else {
						openQuote = state.md.options.quotes[0];
						closeQuote = state.md.options.quotes[1];
					}
					addReplacement(replacements, i, t.index, closeQuote);
					addReplacement(replacements, item.tokenIdx, item.contentPos, openQuote);
					truncateStack(stack, heads, j);
					continue OUTER;
				}
			}
			if (canOpen) {
				if (stack.length >= MAX_OPENERS) return;
				stack.push({
					tokenIdx: i,
					contentPos: t.index,
					isSingleQuote: isSingle,
					level: thisLevel,
					prevSameQuoteIdx: isSingle ? heads.single : heads.double
				});
				if (isSingle) heads.single = stack.length - 1;
				else heads.double = stack.length - 1;
			} else if (canClose && isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
		}
	}
	Object.keys(replacements).forEach(function(tokenIdx) {
		const idx = Number(tokenIdx);
		tokens[idx].content = applyReplacements(tokens[idx].content, replacements[tokenIdx]);
	});
}
function smartquotes(state) {
	if (!state.md.options.typographer) return;
	for (let blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline" || !QUOTE_TEST_RE.test(state.tokens[blkIdx].content)) continue;
		process_inlines(state.tokens[blkIdx].children, state);
	}
}
function join_alt(tokens) {
	let curr, last;
	const max = tokens.length;
	for (curr = 0; curr < max; curr++) if (tokens[curr].type === "text_special") tokens[curr].type = "text";
	for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
	else {
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (curr !== last) tokens.length = last;
}
function text_join(state) {
	let curr, last;
	const blockTokens = state.tokens;
	const l = blockTokens.length;
	for (let j = 0; j < l; j++) {
		if (blockTokens[j].type !== "inline") continue;
		const tokens = blockTokens[j].children;
		const max = tokens.length;
		for (curr = 0; curr < max; curr++) {
			if (tokens[curr].type === "text_special") tokens[curr].type = "text";
			if (tokens[curr].children) join_alt(tokens[curr].children);
		}
		for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
		if (curr !== last) tokens.length = last;
	}
}
var _rules$2 = [
	["normalize", normalize],
	["block", block],
	["strip_references", strip_references],
	["inline", inline$1],
	["linkify", linkify$1],
	["replacements", replace],
	["smartquotes", smartquotes],
	["text_join", text_join]
];
var ParserCore = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "State", StateCore);
		for (let i = 0; i < _rules$2.length; i++) this.ruler.push(_rules$2[i][0], _rules$2[i][1]);
	}
	process(state) {
		const rules = this.ruler.getRules("");
		for (let i = 0, l = rules.length; i < l; i++) rules[i](state);
	}
};
var StateBlock = class {
	constructor(src, md, env, tokens) {
		_defineProperty(this, "bMarks", []);
		_defineProperty(this, "eMarks", []);
		_defineProperty(this, "tShift", []);
		_defineProperty(this, "sCount", []);
		_defineProperty(this, "bsCount", []);
		_defineProperty(this, "blkIndent", 0);
		_defineProperty(this, "line", 0);
		_defineProperty(this, "lineMax", 0);
		_defineProperty(this, "tight", false);
		_defineProperty(this, "listIndent", -1);
		_defineProperty(this, "parentType", "root");
		_defineProperty(this, "level", 0);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.md = md;
		this.env = env;
		this.tokens = tokens;
		const s = this.src;
		for (let start = 0, pos = 0, indent = 0, offset = 0, len = s.length, indent_found = false; pos < len; pos++) {
			const ch = s.charCodeAt(pos);
			if (!indent_found) {
				if (isSpace(ch)) {
					indent++;
					if (ch === 9) offset += 4 - offset % 4;
					else offset++;
					continue;
				} else indent_found = true;
			}
			if (ch === 10 || pos === len - 1) {
				if (ch !== 10) pos++;
				this.bMarks.push(start);
				this.eMarks.push(pos);
				this.tShift.push(indent);
				this.sCount.push(offset);
				this.bsCount.push(0);
				indent_found = false;
				indent = 0;
				offset = 0;
				start = pos + 1;
			}
		}
		this.bMarks.push(s.length);
		this.eMarks.push(s.length);
		this.tShift.push(0);
		this.sCount.push(0);
		this.bsCount.push(0);
		this.lineMax = this.bMarks.length - 1;
	}
	push(type, tag, nesting) {
		const token = new Token(type, tag, nesting);
		token.block = true;
		if (nesting < 0) this.level--;
		token.level = this.level;
		if (nesting > 0) this.level++;
		this.tokens.push(token);
		return token;
	}
	isEmpty(line) {
		return this.bMarks[line] + this.tShift[line] >= this.eMarks[line];
	}
	skipEmptyLines(from) {
		for (let max = this.lineMax; from < max; from++) if (this.bMarks[from] + this.tShift[from] < this.eMarks[from]) break;
		return from;
	}
	skipSpaces(pos) {
		for (let max = this.src.length; pos < max; pos++) if (!isSpace(this.src.charCodeAt(pos))) break;
		return pos;
	}
	skipSpacesBack(pos, min) {
		if (pos <= min) return pos;
		while (pos > min) if (!isSpace(this.src.charCodeAt(--pos))) return pos + 1;
		return pos;
	}
	skipChars(pos, code) {
		for (let max = this.src.length; pos < max; pos++) if (this.src.charCodeAt(pos) !== code) break;
		return pos;
	}
	skipCharsBack(pos, code, min) {
		if (pos <= min) return pos;
		while (pos > min) if (code !== this.src.charCodeAt(--pos)) return pos + 1;
		return pos;
	}
	getLines(begin, end, indent, keepLastLF) {
		if (begin >= end) return "";
		const queue = new Array(end - begin);
		for (let i = 0, line = begin; line < end; line++, i++) {
			let lineIndent = 0;
			const lineStart = this.bMarks[line];
			let first = lineStart;
			let last;
			if (line + 1 < end || keepLastLF) last = this.eMarks[line] + 1;
			else last = this.eMarks[line];
			while (first < last && lineIndent < indent) {
				const ch = this.src.charCodeAt(first);
				if (isSpace(ch)) {
					if (ch === 9) lineIndent += 4 - (lineIndent + this.bsCount[line]) % 4;
					else lineIndent++;
				} else if (first - lineStart < this.tShift[line]) lineIndent++;
				else break;
				first++;
			}
			if (lineIndent > indent) queue[i] = new Array(lineIndent - indent + 1).join(" ") + this.src.slice(first, last);
			else queue[i] = this.src.slice(first, last);
		}
		return queue.join("");
	}
};
var MAX_AUTOCOMPLETED_CELLS = 65536;
function getLine(state, line) {
	const pos = state.bMarks[line] + state.tShift[line];
	const max = state.eMarks[line];
	return state.src.slice(pos, max);
}
function escapedSplit(str) {
	const result = [];
	const max = str.length;
	let pos = 0;
	let ch = str.charCodeAt(pos);
	let isEscaped = false;
	let lastPos = 0;
	let current = "";
	while (pos < max) {
		if (ch === 124) {
			if (!isEscaped) {
				result.push(current + str.substring(lastPos, pos));
				current = "";
				lastPos = pos + 1;
			} else {
				current += str.substring(lastPos, pos - 1);
				lastPos = pos;
			}
		}
		isEscaped = ch === 92;
		pos++;
		ch = str.charCodeAt(pos);
	}
	result.push(current + str.substring(lastPos));
	return result;
}
function table$1(state, startLine, endLine, silent) {
	if (startLine + 2 > endLine) return false;
	let nextLine = startLine + 1;
	if (state.sCount[nextLine] < state.blkIndent) return false;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[nextLine] + state.tShift[nextLine];
	if (pos >= state.eMarks[nextLine]) return false;
	const firstCh = state.src.charCodeAt(pos++);
	if (firstCh !== 124 && firstCh !== 45 && firstCh !== 58) return false;
	if (pos >= state.eMarks[nextLine]) return false;
	const secondCh = state.src.charCodeAt(pos++);
	if (secondCh !== 124 && secondCh !== 45 && secondCh !== 58 && !isSpace(secondCh)) return false;
	if (firstCh === 45 && isSpace(secondCh)) return false;
	while (pos < state.eMarks[nextLine]) {
		const ch = state.src.charCodeAt(pos);
		if (ch !== 124 && ch !== 45 && ch !== 58 && !isSpace(ch)) return false;
		pos++;
	}
	let lineText = getLine(state, startLine + 1);
	let columns = lineText.split("|");
	const aligns = [];
	for (let i = 0; i < columns.length; i++) {
		const t = columns[i].trim();
		if (!t) {
			if (i === 0 || i === columns.length - 1) continue;
			else return false;
		}
		if (!/^:?-+:?$/.test(t)) return false;
		if (t.charCodeAt(t.length - 1) === 58) aligns.push(t.charCodeAt(0) === 58 ? "center" : "right");
		else if (t.charCodeAt(0) === 58) aligns.push("left");
		else aligns.push("");
	}
	lineText = getLine(state, startLine).trim();
	if (lineText.indexOf("|") === -1) return false;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	columns = escapedSplit(lineText);
	if (columns.length && columns[0] === "") columns.shift();
	if (columns.length && columns[columns.length - 1] === "") columns.pop();
	const columnCount = columns.length;
	if (columnCount === 0 || columnCount !== aligns.length) return false;
	if (silent) return true;
	const oldParentType = state.parentType;
	state.parentType = "table";
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const token_to = state.push("table_open", "table", 1);
	const tableLines = [startLine, 0];
	token_to.map = tableLines;
	const token_tho = state.push("thead_open", "thead", 1);
	token_tho.map = [startLine, startLine + 1];
	const token_htro = state.push("tr_open", "tr", 1);
	token_htro.map = [startLine, startLine + 1];
	for (let i = 0; i < columns.length; i++) {
		const token_ho = state.push("th_open", "th", 1);
		if (aligns[i]) token_ho.attrs = [["style", `text-align:${aligns[i]}`]];
		const token_il = state.push("inline", "", 0);
		token_il.content = columns[i].trim();
		token_il.children = [];
		state.push("th_close", "th", -1);
	}
	state.push("tr_close", "tr", -1);
	state.push("thead_close", "thead", -1);
	let tbodyLines;
	let autocompletedCells = 0;
	for (nextLine = startLine + 2; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		lineText = getLine(state, nextLine).trim();
		if (!lineText) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		columns = escapedSplit(lineText);
		if (columns.length && columns[0] === "") columns.shift();
		if (columns.length && columns[columns.length - 1] === "") columns.pop();
		autocompletedCells += columnCount - columns.length;
		if (autocompletedCells > MAX_AUTOCOMPLETED_CELLS) break;
		if (nextLine === startLine + 2) {
			const token_tbo = state.push("tbody_open", "tbody", 1);
			token_tbo.map = tbodyLines = [startLine + 2, 0];
		}
		const token_tro = state.push("tr_open", "tr", 1);
		token_tro.map = [nextLine, nextLine + 1];
		for (let i = 0; i < columnCount; i++) {
			const token_tdo = state.push("td_open", "td", 1);
			if (aligns[i]) token_tdo.attrs = [["style", `text-align:${aligns[i]}`]];
			const token_il = state.push("inline", "", 0);
			token_il.content = columns[i] ? columns[i].trim() : "";
			token_il.children = [];
			state.push("td_close", "td", -1);
		}
		state.push("tr_close", "tr", -1);
	}
	if (tbodyLines) {
		state.push("tbody_close", "tbody", -1);
		tbodyLines[1] = nextLine;
	}
	state.push("table_close", "table", -1);
	tableLines[1] = nextLine;
	state.parentType = oldParentType;
	state.line = nextLine;
	return true;
}
function code$1(state, startLine, endLine) {
	if (state.sCount[startLine] - state.blkIndent < 4) return false;
	let nextLine = startLine + 1;
	let last = nextLine;
	while (nextLine < endLine) {
		if (state.isEmpty(nextLine)) {
			nextLine++;
			continue;
		}
		if (state.sCount[nextLine] - state.blkIndent >= 4) {
			nextLine++;
			last = nextLine;
			continue;
		}
		break;
	}
	state.line = last;
	const token = state.push("code_block", "code", 0);
	token.content = state.getLines(startLine, last, 4 + state.blkIndent, false) + "\n";
	token.map = [startLine, state.line];
	return true;
}
function fence(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (pos + 3 > max) return false;
	const marker = state.src.charCodeAt(pos);
	if (marker !== 126 && marker !== 96) return false;
	let mem = pos;
	pos = state.skipChars(pos, marker);
	let len = pos - mem;
	if (len < 3) return false;
	const markup = state.src.slice(mem, pos);
	const params = state.src.slice(pos, max);
	if (marker === 96) {
		if (params.indexOf(String.fromCharCode(marker)) >= 0) return false;
	}
	if (silent) return true;
	let nextLine = startLine;
	let haveEndMarker = false;
	for (;;) {
		nextLine++;
		if (nextLine >= endLine) break;
		pos = mem = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos < max && state.sCount[nextLine] < state.blkIndent) break;
		if (state.src.charCodeAt(pos) !== marker) continue;
		if (state.sCount[nextLine] - state.blkIndent >= 4) continue;
		pos = state.skipChars(pos, marker);
		if (pos - mem < len) continue;
		pos = state.skipSpaces(pos);
		if (pos < max) continue;
		haveEndMarker = true;
		break;
	}
	len = state.sCount[startLine];
	state.line = nextLine + (haveEndMarker ? 1 : 0);
	const token = state.push("fence", "code", 0);
	token.info = params;
	token.content = state.getLines(startLine + 1, nextLine, len, true);
	token.markup = markup;
	token.map = [startLine, state.line];
	return true;
}
function blockquote(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	const oldLineMax = state.lineMax;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (state.src.charCodeAt(pos) !== 62) return false;
	if (silent) return true;
	const oldBMarks = [];
	const oldBSCount = [];
	const oldSCount = [];
	const oldTShift = [];
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const oldParentType = state.parentType;
	state.parentType = "blockquote";
	let lastLineEmpty = false;
	let nextLine;
	for (nextLine = startLine; nextLine < endLine; nextLine++) {
		const isOutdented = state.sCount[nextLine] < state.blkIndent;
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos >= max) break;
		if (state.src.charCodeAt(pos++) === 62 && !isOutdented) {
			let initial = state.sCount[nextLine] + 1;
			let spaceAfterMarker;
			let adjustTab;
			if (state.src.charCodeAt(pos) === 32) {
				pos++;
				initial++;
				adjustTab = false;
				spaceAfterMarker = true;
			} else if (state.src.charCodeAt(pos) === 9) {
				spaceAfterMarker = true;
				if ((state.bsCount[nextLine] + initial) % 4 === 3) {
					pos++;
					initial++;
					adjustTab = false;
				} else adjustTab = true;
			} else spaceAfterMarker = false;
			let offset = initial;
			oldBMarks.push(state.bMarks[nextLine]);
			state.bMarks[nextLine] = pos;
			while (pos < max) {
				const ch = state.src.charCodeAt(pos);
				if (isSpace(ch)) {
					if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine] + (adjustTab ? 1 : 0)) % 4;
					else offset++;
				} else break;
				pos++;
			}
			lastLineEmpty = pos >= max;
			oldBSCount.push(state.bsCount[nextLine]);
			state.bsCount[nextLine] = state.sCount[nextLine] + 1 + (spaceAfterMarker ? 1 : 0);
			oldSCount.push(state.sCount[nextLine]);
			state.sCount[nextLine] = offset - initial;
			oldTShift.push(state.tShift[nextLine]);
			state.tShift[nextLine] = pos - state.bMarks[nextLine];
			continue;
		}
		if (lastLineEmpty) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) {
			state.lineMax = nextLine;
			if (state.blkIndent !== 0) {
				oldBMarks.push(state.bMarks[nextLine]);
				oldBSCount.push(state.bsCount[nextLine]);
				oldTShift.push(state.tShift[nextLine]);
				oldSCount.push(state.sCount[nextLine]);
				state.sCount[nextLine] -= state.blkIndent;
			}
			break;
		}
		oldBMarks.push(state.bMarks[nextLine]);
		oldBSCount.push(state.bsCount[nextLine]);
		oldTShift.push(state.tShift[nextLine]);
		oldSCount.push(state.sCount[nextLine]);
		state.sCount[nextLine] = -1;
	}
	const oldIndent = state.blkIndent;
	state.blkIndent = 0;
	const token_o = state.push("blockquote_open", "blockquote", 1);
	token_o.markup = ">";
	const lines = [startLine, 0];
	token_o.map = lines;
	state.md.block.tokenize(state, startLine, nextLine);
	const token_c = state.push("blockquote_close", "blockquote", -1);
	token_c.markup = ">";
	state.lineMax = oldLineMax;
	state.parentType = oldParentType;
	lines[1] = state.line;
	for (let i = 0; i < oldTShift.length; i++) {
		state.bMarks[i + startLine] = oldBMarks[i];
		state.tShift[i + startLine] = oldTShift[i];
		state.sCount[i + startLine] = oldSCount[i];
		state.bsCount[i + startLine] = oldBSCount[i];
	}
	state.blkIndent = oldIndent;
	return true;
}
function hr(state, startLine, endLine, silent) {
	const max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 95) return false;
	let cnt = 1;
	while (pos < max) {
		const ch = state.src.charCodeAt(pos++);
		if (ch !== marker && !isSpace(ch)) return false;
		if (ch === marker) cnt++;
	}
	if (cnt < 3) return false;
	if (silent) return true;
	state.line = startLine + 1;
	const token = state.push("hr", "hr", 0);
	token.map = [startLine, state.line];
	token.markup = Array(cnt + 1).join(String.fromCharCode(marker));
	return true;
}
function skipBulletListMarker(state, startLine) {
	const max = state.eMarks[startLine];
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 43) return -1;
	if (pos < max) {
		if (!isSpace(state.src.charCodeAt(pos))) return -1;
	}
	return pos;
}
function skipOrderedListMarker(state, startLine) {
	const start = state.bMarks[startLine] + state.tShift[startLine];
	const max = state.eMarks[startLine];
	let pos = start;
	if (pos + 1 >= max) return -1;
	let ch = state.src.charCodeAt(pos++);
	if (ch < 48 || ch > 57) return -1;
	for (;;) {
		if (pos >= max) return -1;
		ch = state.src.charCodeAt(pos++);
		if (ch >= 48 && ch <= 57) {
			if (pos - start >= 10) return -1;
			continue;
		}
		if (ch === 41 || ch === 46) break;
		return -1;
	}
	if (pos < max) {
		ch = state.src.charCodeAt(pos);
		if (!isSpace(ch)) return -1;
	}
	return pos;
}
function markTightParagraphs(state, idx) {
	const level = state.level + 2;
	for (let i = idx + 2, l = state.tokens.length - 2; i < l; i++) if (state.tokens[i].level === level && state.tokens[i].type === "paragraph_open") {
		state.tokens[i + 2].hidden = true;
		state.tokens[i].hidden = true;
		i += 2;
	}
}
function list$1(state, startLine, endLine, silent) {
	let max, pos, start, token;
	let nextLine = startLine;
	let tight = true;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	if (state.listIndent >= 0 && state.sCount[nextLine] - state.listIndent >= 4 && state.sCount[nextLine] < state.blkIndent) return false;
	let isTerminatingParagraph = false;
	if (silent && state.parentType === "paragraph") {
		if (state.sCount[nextLine] >= state.blkIndent) isTerminatingParagraph = true;
	}
	let isOrdered;
	let markerValue;
	let posAfterMarker;
	if ((posAfterMarker = skipOrderedListMarker(state, nextLine)) >= 0) {
		isOrdered = true;
		start = state.bMarks[nextLine] + state.tShift[nextLine];
		markerValue = Number(state.src.slice(start, posAfterMarker - 1));
		if (isTerminatingParagraph && markerValue !== 1) return false;
	} else if ((posAfterMarker = skipBulletListMarker(state, nextLine)) >= 0) isOrdered = false;
	else return false;
	if (isTerminatingParagraph) {
		if (state.skipSpaces(posAfterMarker) >= state.eMarks[nextLine]) return false;
	}
	if (silent) return true;
	const markerCharCode = state.src.charCodeAt(posAfterMarker - 1);
	const listTokIdx = state.tokens.length;
	if (isOrdered) {
		token = state.push("ordered_list_open", "ol", 1);
		if (markerValue !== 1) token.attrs = [["start", markerValue]];
	} else token = state.push("bullet_list_open", "ul", 1);
	const listLines = [nextLine, 0];
	token.map = listLines;
	token.markup = String.fromCharCode(markerCharCode);
	let prevEmptyEnd = false;
	const terminatorRules = state.md.block.ruler.getRules("list");
	const oldParentType = state.parentType;
	state.parentType = "list";
	while (nextLine < endLine) {
		pos = posAfterMarker;
		max = state.eMarks[nextLine];
		const initial = state.sCount[nextLine] + posAfterMarker - (state.bMarks[nextLine] + state.tShift[nextLine]);
		let offset = initial;
		while (pos < max) {
			const ch = state.src.charCodeAt(pos);
			if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine]) % 4;
			else if (ch === 32) offset++;
			else break;
			pos++;
		}
		const contentStart = pos;
		let indentAfterMarker;
		if (contentStart >= max) indentAfterMarker = 1;
		else indentAfterMarker = offset - initial;
		if (indentAfterMarker > 4) indentAfterMarker = 1;
		const indent = initial + indentAfterMarker;
		token = state.push("list_item_open", "li", 1);
		token.markup = String.fromCharCode(markerCharCode);
		const itemLines = [nextLine, 0];
		token.map = itemLines;
		if (isOrdered) token.info = state.src.slice(start, posAfterMarker - 1);
		const oldTight = state.tight;
		const oldTShift = state.tShift[nextLine];
		const oldSCount = state.sCount[nextLine];
		const oldListIndent = state.listIndent;
		state.listIndent = state.blkIndent;
		state.blkIndent = indent;
		state.tight = true;
		state.tShift[nextLine] = contentStart - state.bMarks[nextLine];
		state.sCount[nextLine] = offset;
		if (contentStart >= max && state.isEmpty(nextLine + 1)) state.line = Math.min(state.line + 2, endLine);
		else state.md.block.tokenize(state, nextLine, endLine);
		if (!state.tight || prevEmptyEnd) tight = false;
		prevEmptyEnd = state.line - nextLine > 1 && state.isEmpty(state.line - 1);
		state.blkIndent = state.listIndent;
		state.listIndent = oldListIndent;
		state.tShift[nextLine] = oldTShift;
		state.sCount[nextLine] = oldSCount;
		state.tight = oldTight;
		token = state.push("list_item_close", "li", -1);
		token.markup = String.fromCharCode(markerCharCode);
		nextLine = state.line;
		itemLines[1] = nextLine;
		if (nextLine >= endLine) break;
		if (state.sCount[nextLine] < state.blkIndent) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		if (isOrdered) {
			posAfterMarker = skipOrderedListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
			start = state.bMarks[nextLine] + state.tShift[nextLine];
		} else {
			posAfterMarker = skipBulletListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
		}
		if (markerCharCode !== state.src.charCodeAt(posAfterMarker - 1)) break;
	}
	if (isOrdered) token = state.push("ordered_list_close", "ol", -1);
	else token = state.push("bullet_list_close", "ul", -1);
	token.markup = String.fromCharCode(markerCharCode);
	listLines[1] = nextLine;
	state.line = nextLine;
	state.parentType = oldParentType;
	if (tight) markTightParagraphs(state, listTokIdx);
	return true;
}
var MAX_LABEL_LENGTH = 999;
function countCodePoints(str) {
	let length = str.length;
	for (let i = 0; i < str.length - 1; i++) {
		const high = str.charCodeAt(i);
		if (high < 55296 || high > 56319) continue;
		const low = str.charCodeAt(i + 1);
		if (low >= 56320 && low <= 57343) {
			length--;
			i++;
		}
	}
	return length;
}
function lineEnd(state, line) {
	return Math.min(state.eMarks[line] + 1, state.src.length);
}
function getNextLinePos(state, nextLine) {
	const endLine = state.lineMax;
	if (nextLine >= endLine || state.isEmpty(nextLine)) return -1;
	let isContinuation = false;
	if (state.sCount[nextLine] - state.blkIndent > 3) isContinuation = true;
	if (state.sCount[nextLine] < 0) isContinuation = true;
	if (!isContinuation) {
		const terminatorRules = state.md.block.ruler.getRules("reference");
		const oldParentType = state.parentType;
		state.parentType = "reference";
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		state.parentType = oldParentType;
		if (terminate) return -1;
	}
	return state.bMarks[nextLine] + state.tShift[nextLine];
}
function reference(state, startLine, _endLine, silent) {
	const src = state.src;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let nextLine = startLine + 1;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (src.charCodeAt(pos) !== 91) return false;
	let max = lineEnd(state, startLine);
	let rawLabel = "";
	let labelEnd = -1;
	let segmentStart = ++pos;
	while (pos < max) {
		if (rawLabel.length + pos - segmentStart > MAX_LABEL_LENGTH * 2) return false;
		let ch = src.charCodeAt(pos);
		if (ch === 91) return false;
		if (ch === 93) {
			labelEnd = pos;
			break;
		}
		if (ch === 92) ch = src.charCodeAt(++pos);
		if (ch === 10 && pos < max) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) return false;
			rawLabel += src.slice(segmentStart, max);
			pos = segmentStart = nextPos;
			max = lineEnd(state, nextLine++);
			continue;
		}
		pos++;
	}
	if (labelEnd < 0 || src.charCodeAt(labelEnd + 1) !== 58) return false;
	rawLabel += src.slice(segmentStart, labelEnd);
	if (rawLabel.length > MAX_LABEL_LENGTH && countCodePoints(rawLabel) > MAX_LABEL_LENGTH) return false;
	pos = labelEnd + 2;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const destRes = state.md.helpers.parseLinkDestination(src, pos, max);
	if (!destRes.ok) return false;
	const href = state.md.normalizeLink(destRes.str);
	if (!state.md.validateLink(href)) return false;
	pos = destRes.pos;
	const destEndPos = pos;
	const destEndMax = max;
	const destEndLineNo = nextLine;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const titleStart = pos;
	let titleRes = state.md.helpers.parseLinkTitle(src, pos, max);
	while (titleRes.can_continue) {
		const nextPos = getNextLinePos(state, nextLine);
		if (nextPos < 0) break;
		pos = nextPos;
		max = lineEnd(state, nextLine++);
		titleRes = state.md.helpers.parseLinkTitle(src, pos, max, titleRes);
	}
	let title;
	if (titleStart !== destEndPos && titleRes.ok) {
		title = titleRes.str;
		pos = titleRes.pos;
	} else {
		title = "";
		pos = destEndPos;
		max = destEndMax;
		nextLine = destEndLineNo;
	}
	while (pos < max) {
		if (!isSpace(src.charCodeAt(pos))) break;
		pos++;
	}
	if (pos < max && src.charCodeAt(pos) !== 10) {
		if (title) {
			title = "";
			pos = destEndPos;
			max = destEndMax;
			nextLine = destEndLineNo;
			while (pos < max) {
				if (!isSpace(src.charCodeAt(pos))) break;
				pos++;
			}
		}
	}
	if (pos < max && src.charCodeAt(pos) !== 10) return false;
	const label = normalizeReference(rawLabel);
	if (!label) return false;
	if (silent) return true;
	if (typeof state.env.references === "undefined") state.env.references = {};
	if (typeof state.env.references[label] === "undefined") state.env.references[label] = {
		title,
		href
	};
	const token = state.push("reference_definition", "", 0);
	token.map = [startLine, nextLine];
	token.hidden = true;
	const meta = Object.create(null);
	meta.label = label;
	token.meta = meta;
	state.line = nextLine;
	return true;
}
var html_blocks_default = [
	"address",
	"article",
	"aside",
	"base",
	"basefont",
	"blockquote",
	"body",
	"caption",
	"center",
	"col",
	"colgroup",
	"dd",
	"details",
	"dialog",
	"dir",
	"div",
	"dl",
	"dt",
	"fieldset",
	"figcaption",
	"figure",
	"footer",
	"form",
	"frame",
	"frameset",
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6",
	"head",
	"header",
	"hr",
	"html",
	"iframe",
	"legend",
	"li",
	"link",
	"main",
	"menu",
	"menuitem",
	"nav",
	"noframes",
	"ol",
	"optgroup",
	"option",
	"p",
	"param",
	"search",
	"section",
	"summary",
	"table",
	"tbody",
	"td",
	"tfoot",
	"th",
	"thead",
	"title",
	"tr",
	"track",
	"ul"
];
var open_tag = `<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`;
var close_tag = "<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";
new RegExp(`^(?:${open_tag}|${close_tag}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);
var HTML_OPEN_CLOSE_TAG_RE = new RegExp(`^(?:${open_tag}|${close_tag})`);
var HTML_SEQUENCES = [
	[
		/^<(script|pre|style|textarea)(?=(\s|>|$))/i,
		/<\/(script|pre|style|textarea)>/i,
		true
	],
	[
		/^<!--/,
		/-->/,
		true
	],
	[
		/^<\?/,
		/\?>/,
		true
	],
	[
		/^<![A-Za-z]/,
		/>/,
		true
	],
	[
		/^<!\[CDATA\[/,
		/\]\]>/,
		true
	],
	[
		new RegExp(`^</?(${html_blocks_default.join("|")})(?=(\\s|/?>|$))`, "i"),
		/^$/,
		true
	],
	[
		new RegExp(`${HTML_OPEN_CLOSE_TAG_RE.source}\\s*$`),
		/^$/,
		false
	]
];
function html_block(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (!state.md.options.html) return false;
	if (state.src.charCodeAt(pos) !== 60) return false;
	let lineText = state.src.slice(pos, max);
	let i = 0;
	for (; i < HTML_SEQUENCES.length; i++) if (HTML_SEQUENCES[i][0].test(lineText)) break;
	if (i === HTML_SEQUENCES.length) return false;
	if (silent) return HTML_SEQUENCES[i][2];
	let nextLine = startLine + 1;
	const endsOnBlankLine = HTML_SEQUENCES[i][1].test("");
	if (!HTML_SEQUENCES[i][1].test(lineText)) for (; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) {
			if (endsOnBlankLine || !state.isEmpty(nextLine)) break;
		}
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		lineText = state.src.slice(pos, max);
		if (HTML_SEQUENCES[i][1].test(lineText)) {
			if (lineText.length !== 0) nextLine++;
			break;
		}
	}
	state.line = nextLine;
	const token = state.push("html_block", "", 0);
	token.map = [startLine, nextLine];
	token.content = state.getLines(startLine, nextLine, state.blkIndent, true);
	return true;
}
function heading(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let ch = state.src.charCodeAt(pos);
	if (ch !== 35 || pos >= max) return false;
	let level = 1;
	ch = state.src.charCodeAt(++pos);
	while (ch === 35 && pos < max && level <= 6) {
		level++;
		ch = state.src.charCodeAt(++pos);
	}
	if (level > 6 || pos < max && !isSpace(ch)) return false;
	if (silent) return true;
	max = state.skipSpacesBack(max, pos);
	const tmp = state.skipCharsBack(max, 35, pos);
	if (tmp > pos && isSpace(state.src.charCodeAt(tmp - 1))) max = tmp;
	state.line = startLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = "########".slice(0, level);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = asciiTrim(state.src.slice(pos, max));
	token_i.map = [startLine, state.line];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = "########".slice(0, level);
	return true;
}
function lheading(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	const oldParentType = state.parentType;
	state.parentType = "paragraph";
	let level = 0;
	let marker;
	let nextLine = startLine + 1;
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] >= state.blkIndent) {
			let pos = state.bMarks[nextLine] + state.tShift[nextLine];
			const max = state.eMarks[nextLine];
			if (pos < max) {
				marker = state.src.charCodeAt(pos);
				if (marker === 45 || marker === 61) {
					pos = state.skipChars(pos, marker);
					pos = state.skipSpaces(pos);
					if (pos >= max) {
						level = marker === 61 ? 1 : 2;
						break;
					}
				}
			}
		}
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	if (!level) {
		state.parentType = oldParentType;
		return false;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = String.fromCharCode(marker);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line - 1];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = String.fromCharCode(marker);
	state.parentType = oldParentType;
	return true;
}
function paragraph$1(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	const oldParentType = state.parentType;
	let nextLine = startLine + 1;
	state.parentType = "paragraph";
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine;
	const token_o = state.push("paragraph_open", "p", 1);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line];
	token_i.children = [];
	state.push("paragraph_close", "p", -1);
	state.parentType = oldParentType;
	return true;
}
var _rules$1 = [
	[
		"table",
		table$1,
		["paragraph", "reference"]
	],
	["code", code$1],
	[
		"fence",
		fence,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"blockquote",
		blockquote,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"hr",
		hr,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"list",
		list$1,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["reference", reference],
	[
		"html_block",
		html_block,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	[
		"heading",
		heading,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["lheading", lheading],
	["paragraph", paragraph$1]
];
var ParserBlock = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "State", StateBlock);
		for (let i = 0; i < _rules$1.length; i++) this.ruler.push(_rules$1[i][0], _rules$1[i][1], { alt: (_rules$1[i][2] || []).slice() });
	}
	tokenize(state, startLine, endLine) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		let line = startLine;
		let hasEmptyLines = false;
		while (line < endLine) {
			state.line = line = state.skipEmptyLines(line);
			if (line >= endLine) break;
			if (state.sCount[line] < state.blkIndent) break;
			if (state.level >= maxNesting) {
				state.line = endLine;
				break;
			}
			const prevLine = state.line;
			let ok = false;
			for (let i = 0; i < len; i++) {
				ok = rules[i](state, line, endLine, false);
				if (ok) {
					if (prevLine >= state.line) throw new Error("block rule didn't increment state.line");
					break;
				}
			}
			if (!ok) throw new Error("none of the block rules matched");
			state.tight = !hasEmptyLines;
			if (state.isEmpty(state.line - 1)) hasEmptyLines = true;
			line = state.line;
			if (line < endLine && state.isEmpty(line)) {
				hasEmptyLines = true;
				line++;
				state.line = line;
			}
		}
	}
	parse(src, md, env, outTokens) {
		if (!src) return;
		const state = new this.State(src, md, env, outTokens);
		this.tokenize(state, state.line, state.lineMax);
	}
};
var StateInline = class {
	constructor(src, md, env, outTokens) {
		_defineProperty(this, "pos", 0);
		_defineProperty(this, "level", 0);
		_defineProperty(this, "pending", "");
		_defineProperty(this, "pendingLevel", 0);
		_defineProperty(this, "cache", {});
		_defineProperty(this, "backticks", {});
		_defineProperty(this, "backticksScanned", false);
		_defineProperty(this, "skipHtmlSpecial", false);
		_defineProperty(this, "linkLevel", 0);
		_defineProperty(this, "delimiters", []);
		_defineProperty(this, "_prev_delimiters", []);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
		this.tokens = outTokens;
		this.tokens_meta = Array(outTokens.length);
		this.posMax = this.src.length;
	}
	pushPending() {
		const token = new Token("text", "", 0);
		token.content = this.pending;
		token.level = this.pendingLevel;
		this.tokens.push(token);
		this.pending = "";
		return token;
	}
	push(type, tag, nesting) {
		if (this.pending) this.pushPending();
		const token = new Token(type, tag, nesting);
		let token_meta = void 0;
		if (nesting < 0) {
			this.level--;
			this.delimiters = this._prev_delimiters.pop();
		}
		token.level = this.level;
		if (nesting > 0) {
			this.level++;
			this._prev_delimiters.push(this.delimiters);
			this.delimiters = [];
			token_meta = { delimiters: this.delimiters };
		}
		this.pendingLevel = this.level;
		this.tokens.push(token);
		this.tokens_meta.push(token_meta);
		return token;
	}
	scanDelims(start, canSplitWord) {
		const max = this.posMax;
		const marker = this.src.charCodeAt(start);
		let lastChar;
		if (start === 0) lastChar = 32;
		else if (start === 1) {
			lastChar = this.src.charCodeAt(0);
			if ((lastChar & 63488) === 55296) lastChar = 65533;
		} else {
			lastChar = this.src.charCodeAt(start - 1);
			if ((lastChar & 64512) === 56320) {
				const highSurr = this.src.charCodeAt(start - 2);
				lastChar = (highSurr & 64512) === 55296 ? 65536 + (highSurr - 55296 << 10) + (lastChar - 56320) : 65533;
			} else if ((lastChar & 64512) === 55296) lastChar = 65533;
		}
		let pos = start;
		while (pos < max && this.src.charCodeAt(pos) === marker) pos++;
		const count = pos - start;
		let nextChar = pos < max ? this.src.charCodeAt(pos) : 32;
		if ((nextChar & 64512) === 55296) {
			const lowSurr = this.src.charCodeAt(pos + 1);
			nextChar = (lowSurr & 64512) === 56320 ? 65536 + (nextChar - 55296 << 10) + (lowSurr - 56320) : 65533;
		} else if ((nextChar & 64512) === 56320) nextChar = 65533;
		const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
		const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
		const isLastWhiteSpace = isWhiteSpace(lastChar);
		const isNextWhiteSpace = isWhiteSpace(nextChar);
		const left_flanking = !isNextWhiteSpace && (!isNextPunctChar || isLastWhiteSpace || isLastPunctChar);
		const right_flanking = !isLastWhiteSpace && (!isLastPunctChar || isNextWhiteSpace || isNextPunctChar);
		return {
			can_open: left_flanking && (canSplitWord || !right_flanking || isLastPunctChar),
			can_close: right_flanking && (canSplitWord || !left_flanking || isNextPunctChar),
			length: count
		};
	}
};
function isTerminatorChar(ch) {
	switch (ch) {
		case 10:
		case 33:
		case 35:
		case 36:
		case 37:
		case 38:
		case 42:
		case 43:
		case 45:
		case 58:
		case 60:
		case 61:
		case 62:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 125:
		case 126: return true;
		default: return false;
	}
}
function text(state, silent) {
	let pos = state.pos;
	while (pos < state.posMax && !isTerminatorChar(state.src.charCodeAt(pos))) pos++;
	if (pos === state.pos) return false;
	if (!silent) state.pending += state.src.slice(state.pos, pos);
	state.pos = pos;
	return true;
}
function isAsciiAlpha(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122;
}
function isSchemeChar(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122 || code >= 48 && code <= 57 || code === 43 || code === 45 || code === 46;
}
function linkify(state, silent) {
	if (!state.md.options.linkify) return false;
	if (state.linkLevel > 0) return false;
	const pos = state.pos;
	const max = state.posMax;
	if (pos + 3 > max) return false;
	if (state.src.charCodeAt(pos) !== 58) return false;
	if (state.src.charCodeAt(pos + 1) !== 47) return false;
	if (state.src.charCodeAt(pos + 2) !== 47) return false;
	const protoMin = pos - Math.min(10, state.pending.length, pos);
	let protoStart = pos;
	while (protoStart > protoMin && isSchemeChar(state.src.charCodeAt(protoStart - 1))) protoStart--;
	if (protoStart === pos || !isAsciiAlpha(state.src.charCodeAt(protoStart))) return false;
	const protoLength = pos - protoStart;
	const link = state.md.linkify.matchAtStart(state.src.slice(protoStart));
	if (!link) return false;
	let url = link.url;
	if (url.length <= protoLength) return false;
	let urlEnd = url.length;
	while (urlEnd > 0 && url.charCodeAt(urlEnd - 1) === 42) urlEnd--;
	if (urlEnd !== url.length) url = url.slice(0, urlEnd);
	const fullUrl = state.md.normalizeLink(url);
	if (!state.md.validateLink(fullUrl)) return false;
	if (!silent) {
		state.pending = state.pending.slice(0, -protoLength);
		const token_o = state.push("link_open", "a", 1);
		token_o.attrs = [["href", fullUrl]];
		token_o.markup = "linkify";
		token_o.info = "auto";
		const token_t = state.push("text", "", 0);
		token_t.content = state.md.normalizeLinkText(url);
		const token_c = state.push("link_close", "a", -1);
		token_c.markup = "linkify";
		token_c.info = "auto";
	}
	state.pos += url.length - protoLength;
	return true;
}
function newline(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 10) return false;
	const pmax = state.pending.length - 1;
	const max = state.posMax;
	if (!silent) {
		if (pmax >= 0 && state.pending.charCodeAt(pmax) === 32) {
			if (pmax >= 1 && state.pending.charCodeAt(pmax - 1) === 32) {
				let ws = pmax - 1;
				while (ws >= 1 && state.pending.charCodeAt(ws - 1) === 32) ws--;
				state.pending = state.pending.slice(0, ws);
				state.push("hardbreak", "br", 0);
			} else {
				state.pending = state.pending.slice(0, -1);
				state.push("softbreak", "br", 0);
			}
		} else state.push("softbreak", "br", 0);
	}
	pos++;
	while (pos < max && isSpace(state.src.charCodeAt(pos))) pos++;
	state.pos = pos;
	return true;
}
var ESCAPED = [];
for (let i = 0; i < 256; i++) ESCAPED.push(0);
"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(ch) {
	ESCAPED[ch.charCodeAt(0)] = 1;
});
function escape(state, silent) {
	let pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 92) return false;
	pos++;
	if (pos >= max) return false;
	let ch1 = state.src.charCodeAt(pos);
	if (ch1 === 10) {
		if (!silent) state.push("hardbreak", "br", 0);
		pos++;
		while (pos < max) {
			ch1 = state.src.charCodeAt(pos);
			if (!isSpace(ch1)) break;
			pos++;
		}
		state.pos = pos;
		return true;
	}
	if (ch1 === 32) {
		if (!silent) {
			const token = state.push("text_special", "", 0);
			token.content = "\\";
			token.markup = "\\";
			token.info = "escape";
		}
		state.pos = pos;
		return true;
	}
	let escapedStr = state.src[pos];
	if (ch1 >= 55296 && ch1 <= 56319 && pos + 1 < max) {
		const ch2 = state.src.charCodeAt(pos + 1);
		if (ch2 >= 56320 && ch2 <= 57343) {
			escapedStr += state.src[pos + 1];
			pos++;
		}
	}
	const origStr = "\\" + escapedStr;
	if (!silent) {
		const token = state.push("text_special", "", 0);
		if (ch1 < 256 && ESCAPED[ch1] !== 0) token.content = escapedStr;
		else token.content = origStr;
		token.markup = origStr;
		token.info = "escape";
	}
	state.pos = pos + 1;
	return true;
}
function buildLastRuns(src) {
	const lastRuns = {};
	let pos = 0;
	while ((pos = src.indexOf("`", pos)) !== -1) {
		const start = pos;
		while (src.charCodeAt(++pos) === 96);
		lastRuns[pos - start] = start;
	}
	return lastRuns;
}
function backtick(state, silent) {
	var _state$backticks$open;
	const start = state.pos;
	if (state.src.charCodeAt(start) !== 96) return false;
	const max = state.posMax;
	let pos = start + 1;
	while (pos < max && state.src.charCodeAt(pos) === 96) pos++;
	const marker = state.src.slice(start, pos);
	const openerLength = marker.length;
	if (!state.backticksScanned) {
		state.backticks = buildLastRuns(state.src);
		state.backticksScanned = true;
	}
	if (((_state$backticks$open = state.backticks[openerLength]) !== null && _state$backticks$open !== void 0 ? _state$backticks$open : -1) >= pos) {
		let matchEnd = pos;
		let matchStart;
		while ((matchStart = state.src.indexOf("`", matchEnd)) !== -1 && matchStart < max) {
			matchEnd = matchStart + 1;
			while (state.src.charCodeAt(matchEnd) === 96) matchEnd++;
			if (matchEnd > max) break;
			if (matchEnd - matchStart === openerLength) {
				if (!silent) {
					const token = state.push("code_inline", "code", 0);
					token.markup = marker;
					let content = state.src.slice(pos, matchStart).replace(/\n/g, " ");
					if (content.startsWith(" ") && content.endsWith(" ") && /[^ ]/.test(content)) content = content.slice(1, -1);
					token.content = content;
				}
				state.pos = matchEnd;
				return true;
			}
		}
	}
	if (!silent) state.pending += marker;
	state.pos = pos;
	return true;
}
function strikethrough_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 126) return false;
	const scanned = state.scanDelims(state.pos, true);
	let len = scanned.length;
	const ch = String.fromCharCode(marker);
	if (len < 2) return false;
	let token;
	if (len % 2) {
		token = state.push("text", "", 0);
		token.content = ch;
		len--;
	}
	for (let i = 0; i < len; i += 2) {
		token = state.push("text", "", 0);
		token.content = ch + ch;
		state.delimiters.push({
			marker,
			length: 0,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess$1(state, delimiters) {
	let token;
	const loneMarkers = [];
	const max = delimiters.length;
	for (let i = 0; i < max; i++) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 126) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		token = state.tokens[startDelim.token];
		token.type = "s_open";
		token.tag = "s";
		token.nesting = 1;
		token.markup = "~~";
		token.content = "";
		token = state.tokens[endDelim.token];
		token.type = "s_close";
		token.tag = "s";
		token.nesting = -1;
		token.markup = "~~";
		token.content = "";
		if (state.tokens[endDelim.token - 1].type === "text" && state.tokens[endDelim.token - 1].content === "~") loneMarkers.push(endDelim.token - 1);
	}
	while (loneMarkers.length) {
		const i = loneMarkers.pop();
		let j = i + 1;
		while (j < state.tokens.length && state.tokens[j].type === "s_close") j++;
		j--;
		if (i !== j) {
			token = state.tokens[j];
			state.tokens[j] = state.tokens[i];
			state.tokens[i] = token;
		}
	}
}
function strikethrough_postProcess(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess$1(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess$1(state, delimiters);
	}
}
var strikethrough_default = {
	tokenize: strikethrough_tokenize,
	postProcess: strikethrough_postProcess
};
function emphasis_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 95 && marker !== 42) return false;
	const scanned = state.scanDelims(state.pos, marker === 42);
	for (let i = 0; i < scanned.length; i++) {
		const token = state.push("text", "", 0);
		token.content = String.fromCharCode(marker);
		state.delimiters.push({
			marker,
			length: scanned.length,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess(state, delimiters) {
	const max = delimiters.length;
	for (let i = max - 1; i >= 0; i--) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 95 && startDelim.marker !== 42) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		const isStrong = i > 0 && delimiters[i - 1].end === startDelim.end + 1 && delimiters[i - 1].marker === startDelim.marker && delimiters[i - 1].token === startDelim.token - 1 && delimiters[startDelim.end + 1].token === endDelim.token + 1;
		const ch = String.fromCharCode(startDelim.marker);
		const token_o = state.tokens[startDelim.token];
		token_o.type = isStrong ? "strong_open" : "em_open";
		token_o.tag = isStrong ? "strong" : "em";
		token_o.nesting = 1;
		token_o.markup = isStrong ? ch + ch : ch;
		token_o.content = "";
		const token_c = state.tokens[endDelim.token];
		token_c.type = isStrong ? "strong_close" : "em_close";
		token_c.tag = isStrong ? "strong" : "em";
		token_c.nesting = -1;
		token_c.markup = isStrong ? ch + ch : ch;
		token_c.content = "";
		if (isStrong) {
			state.tokens[delimiters[i - 1].token].content = "";
			state.tokens[delimiters[startDelim.end + 1].token].content = "";
			i--;
		}
	}
}
function emphasis_post_process(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess(state, delimiters);
	}
}
var emphasis_default = {
	tokenize: emphasis_tokenize,
	postProcess: emphasis_post_process
};
function link$1(state, silent) {
	let code, label, res, ref;
	let href = "";
	let title = "";
	let start = state.pos;
	let parseReference = true;
	if (state.src.charCodeAt(state.pos) !== 91) return false;
	const oldPos = state.pos;
	const max = state.posMax;
	const labelStart = state.pos + 1;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos, true);
	if (labelEnd < 0) return false;
	let pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		parseReference = false;
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
			start = pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
			res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
			if (pos < max && start !== pos && res.ok) {
				title = res.str;
				pos = res.pos;
				for (; pos < max; pos++) {
					code = state.src.charCodeAt(pos);
					if (!isSpace(code) && code !== 10) break;
				}
			}
		}
		if (pos >= max || state.src.charCodeAt(pos) !== 41) parseReference = true;
		pos++;
	}
	if (parseReference) {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		state.pos = labelStart;
		state.posMax = labelEnd;
		const token_o = state.push("link_open", "a", 1);
		const attrs = [["href", href]];
		token_o.attrs = attrs;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token_o.meta = meta;
		}
		state.linkLevel++;
		state.md.inline.tokenize(state);
		state.linkLevel--;
		state.push("link_close", "a", -1);
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
function image(state, silent) {
	let code, content, label, pos, ref, res, title, start;
	let href = "";
	const oldPos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(state.pos) !== 33) return false;
	if (state.src.charCodeAt(state.pos + 1) !== 91) return false;
	const labelStart = state.pos + 2;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos + 1, false);
	if (labelEnd < 0) return false;
	pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
		}
		start = pos;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
		if (pos < max && start !== pos && res.ok) {
			title = res.str;
			pos = res.pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
		} else title = "";
		if (pos >= max || state.src.charCodeAt(pos) !== 41) {
			state.pos = oldPos;
			return false;
		}
		pos++;
	} else {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		content = state.src.slice(labelStart, labelEnd);
		const tokens = [];
		state.md.inline.parse(content, state.md, state.env, tokens);
		const token = state.push("image", "img", 0);
		const attrs = [["src", href], ["alt", ""]];
		token.attrs = attrs;
		token.children = tokens;
		token.content = content;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token.meta = meta;
		}
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
var EMAIL_RE = /^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/;
var AUTOLINK_RE = /^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function autolink(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60) return false;
	const start = state.pos;
	const max = state.posMax;
	for (;;) {
		if (++pos >= max) return false;
		const ch = state.src.charCodeAt(pos);
		if (ch === 60) return false;
		if (ch === 62) break;
	}
	const url = state.src.slice(start + 1, pos);
	if (AUTOLINK_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(url);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	if (EMAIL_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(`mailto:${url}`);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	return false;
}
function isLinkOpen(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose(str) {
	return /^<\/a\s*>/i.test(str);
}
function isLetter(ch) {
	const lc = ch | 32;
	return lc >= 97 && lc <= 122;
}
function scanSpecial(state, pos) {
	const src = state.src;
	let start;
	let terminator;
	if (src.startsWith("<!--", pos)) {
		if (src.startsWith(">", pos + 4)) return pos + 5;
		if (src.startsWith("->", pos + 4)) return pos + 6;
		start = pos + 4;
		terminator = "-->";
	} else if (src.startsWith("<![CDATA[", pos)) {
		start = pos + 9;
		terminator = "]]>";
	} else if (src.charCodeAt(pos + 1) === 63) {
		start = pos + 2;
		terminator = "?>";
	} else if (isLetter(src.charCodeAt(pos + 2))) {
		start = pos + 3;
		terminator = ">";
	} else return -1;
	if (state.skipHtmlSpecial) return -1;
	const end = src.indexOf(terminator, start);
	if (end < 0) {
		state.skipHtmlSpecial = true;
		return -1;
	}
	return end + terminator.length;
}
function html_inline(state, silent) {
	if (!state.md.options.html) return false;
	const max = state.posMax;
	const pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60 || pos + 2 >= max) return false;
	let end;
	const ch = state.src.charCodeAt(pos + 1);
	if (ch === 33 || ch === 63) end = scanSpecial(state, pos);
	else if (ch === 47 || isLetter(ch)) {
		const match = state.src.slice(pos).match(HTML_OPEN_CLOSE_TAG_RE);
		end = match ? pos + match[0].length : -1;
	} else return false;
	if (end < 0) return false;
	if (!silent) {
		const token = state.push("html_inline", "", 0);
		token.content = state.src.slice(pos, end);
		if (isLinkOpen(token.content)) state.linkLevel++;
		if (isLinkClose(token.content)) state.linkLevel--;
	}
	state.pos = end;
	return true;
}
var DIGITAL_RE = /^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i;
var NAMED_RE = /^&([a-z][a-z0-9]{1,31});/i;
function entity(state, silent) {
	const pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 38) return false;
	if (pos + 1 >= max) return false;
	if (state.src.charCodeAt(pos + 1) === 35) {
		const match = state.src.slice(pos).match(DIGITAL_RE);
		if (match) {
			if (!silent) {
				const code = match[1][0].toLowerCase() === "x" ? parseInt(match[1].slice(1), 16) : parseInt(match[1], 10);
				const token = state.push("text_special", "", 0);
				token.content = isValidEntityCode(code) ? fromCodePoint(code) : fromCodePoint(65533);
				token.markup = match[0];
				token.info = "entity";
			}
			state.pos += match[0].length;
			return true;
		}
	} else {
		const match = state.src.slice(pos).match(NAMED_RE);
		if (match) {
			const decoded = decodeHTMLStrict(match[0]);
			if (decoded !== match[0]) {
				if (!silent) {
					const token = state.push("text_special", "", 0);
					token.content = decoded;
					token.markup = match[0];
					token.info = "entity";
				}
				state.pos += match[0].length;
				return true;
			}
		}
	}
	return false;
}
function processDelimiters(delimiters) {
	const openersBottom = {};
	const max = delimiters.length;
	if (!max) return;
	let headerIdx = 0;
	let lastTokenIdx = -2;
	const jumps = [];
	for (let closerIdx = 0; closerIdx < max; closerIdx++) {
		const closer = delimiters[closerIdx];
		jumps.push(0);
		if (delimiters[headerIdx].marker !== closer.marker || lastTokenIdx !== closer.token - 1) headerIdx = closerIdx;
		lastTokenIdx = closer.token;
		closer.length = closer.length || 0;
		if (!closer.close) continue;
		if (!openersBottom.hasOwnProperty(closer.marker)) openersBottom[closer.marker] = [
			-1,
			-1,
			-1,
			-1,
			-1,
			-1
		];
		const minOpenerIdx = openersBottom[closer.marker][(closer.open ? 3 : 0) + closer.length % 3];
		let openerIdx = headerIdx - jumps[headerIdx] - 1;
		let newMinOpenerIdx = openerIdx;
		for (; openerIdx > minOpenerIdx; openerIdx -= jumps[openerIdx] + 1) {
			const opener = delimiters[openerIdx];
			if (opener.marker !== closer.marker) continue;
			if (opener.open && opener.end < 0) {
				let isOddMatch = false;
				if (opener.close || closer.open) {
					if ((opener.length + closer.length) % 3 === 0) {
						if (opener.length % 3 !== 0 || closer.length % 3 !== 0) isOddMatch = true;
					}
				}
				if (!isOddMatch) {
					const lastJump = openerIdx > 0 && !delimiters[openerIdx - 1].open ? jumps[openerIdx - 1] + 1 : 0;
					jumps[closerIdx] = closerIdx - openerIdx + lastJump;
					jumps[openerIdx] = lastJump;
					closer.open = false;
					opener.end = closerIdx;
					opener.close = false;
					newMinOpenerIdx = -1;
					lastTokenIdx = -2;
					break;
				}
			}
		}
		if (newMinOpenerIdx !== -1) openersBottom[closer.marker][(closer.open ? 3 : 0) + (closer.length || 0) % 3] = newMinOpenerIdx;
	}
}
function link_pairs(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	processDelimiters(state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) processDelimiters(delimiters);
	}
}
function fragments_join(state) {
	let curr, last;
	let level = 0;
	const tokens = state.tokens;
	const max = state.tokens.length;
	for (curr = last = 0; curr < max; curr++) {
		if (tokens[curr].nesting < 0) level--;
		tokens[curr].level = level;
		if (tokens[curr].nesting > 0) level++;
		if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
	}
	if (curr !== last) tokens.length = last;
}
var _rules = [
	["text", text],
	["linkify", linkify],
	["newline", newline],
	["escape", escape],
	["backticks", backtick],
	["strikethrough", strikethrough_default.tokenize],
	["emphasis", emphasis_default.tokenize],
	["link", link$1],
	["image", image],
	["autolink", autolink],
	["html_inline", html_inline],
	["entity", entity]
];
var _rules2 = [
	["balance_pairs", link_pairs],
	["strikethrough", strikethrough_default.postProcess],
	["emphasis", emphasis_default.postProcess],
	["fragments_join", fragments_join]
];
var ParserInline = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "ruler2", new Ruler());
		_defineProperty(this, "State", StateInline);
		for (let i = 0; i < _rules.length; i++) this.ruler.push(_rules[i][0], _rules[i][1]);
		for (let i = 0; i < _rules2.length; i++) this.ruler2.push(_rules2[i][0], _rules2[i][1]);
	}
	skipToken(state) {
		const pos = state.pos;
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		const cache = state.cache;
		if (typeof cache[pos] !== "undefined") {
			state.pos = cache[pos];
			return;
		}
		let ok = false;
		if (state.level < maxNesting) for (let i = 0; i < len; i++) {
			state.level++;
			ok = rules[i](state, true);
			state.level--;
			if (ok) {
				if (pos >= state.pos) throw new Error("inline rule didn't increment state.pos");
				break;
			}
		}
		else state.pos = state.posMax;
		if (!ok) state.pos++;
		cache[pos] = state.pos;
	}
	tokenize(state) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const end = state.posMax;
		const maxNesting = state.md.options.maxNesting;
		while (state.pos < end) {
			const prevPos = state.pos;
			let ok = false;
			if (state.level < maxNesting) for (let i = 0; i < len; i++) {
				ok = rules[i](state, false);
				if (ok) {
					if (prevPos >= state.pos) throw new Error("inline rule didn't increment state.pos");
					break;
				}
			}
			if (ok) {
				if (state.pos >= end) break;
				continue;
			}
			state.pending += state.src[state.pos++];
		}
		if (state.pending) state.pushPending();
	}
	parse(str, md, env, outTokens) {
		const state = new this.State(str, md, env, outTokens);
		this.tokenize(state);
		const rules = this.ruler2.getRules("");
		const len = rules.length;
		for (let i = 0; i < len; i++) rules[i](state);
	}
};
var config = {
	default: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 100
		},
		components: {
			core: {},
			block: {},
			inline: {}
		}
	},
	zero: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: ["paragraph"] },
			inline: {
				rules: ["text"],
				rules2: ["balance_pairs", "fragments_join"]
			}
		}
	},
	commonmark: {
		options: {
			html: true,
			xhtmlOut: true,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: [
				"blockquote",
				"code",
				"fence",
				"heading",
				"hr",
				"html_block",
				"lheading",
				"list",
				"reference",
				"paragraph"
			] },
			inline: {
				rules: [
					"autolink",
					"backticks",
					"emphasis",
					"entity",
					"escape",
					"html_inline",
					"image",
					"link",
					"newline",
					"text"
				],
				rules2: [
					"balance_pairs",
					"emphasis",
					"fragments_join"
				]
			}
		}
	}
};
var BAD_PROTO_RE = /^(vbscript|javascript|file|data):/;
var GOOD_DATA_RE = /^data:image\/(gif|png|jpeg|webp);/;
var RECODE_HOSTNAME_FOR = [
	"http:",
	"https:",
	"mailto:"
];
var MarkdownIt = class {
	validateLink(url) {
		const str = url.trim().toLowerCase();
		return BAD_PROTO_RE.test(str) ? GOOD_DATA_RE.test(str) : true;
	}
	normalizeLink(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = punycode.toASCII(parsed.hostname);
			} catch (er) {}
		}
		if (parsed.auth) parsed.auth = encode$1(parsed.auth);
		if (parsed.hostname) parsed.hostname = encode$1(parsed.hostname);
		if (parsed.pathname) parsed.pathname = encode$1(parsed.pathname);
		if (parsed.search) parsed.search = encode$1(parsed.search);
		if (parsed.hash) parsed.hash = encode$1(parsed.hash);
		return format(parsed);
	}
	normalizeLinkText(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = punycode.toUnicode(parsed.hostname);
			} catch (er) {}
		}
		return decode$1(format(parsed), decode$1.defaultChars + "%");
	}
	constructor(...args) {
		_defineProperty(this, "inline", new ParserInline());
		_defineProperty(this, "block", new ParserBlock());
		_defineProperty(this, "core", new ParserCore());
		_defineProperty(this, "renderer", new Renderer());
		_defineProperty(this, "linkify", new LinkifyIt());
		_defineProperty(this, "utils", utils_exports);
		_defineProperty(this, "helpers", Object.assign({}, helpers_exports));
		const [presetNameOrOptions, options] = args;
		if (typeof presetNameOrOptions === "string") {
			this.configure(presetNameOrOptions);
			if (options) this.set(options);
		} else {
			this.configure("default");
			this.set(presetNameOrOptions || {});
		}
	}
	set(options) {
		Object.assign(this.options, options);
		return this;
	}
	configure(presets) {
		let p;
		if (typeof presets === "string") {
			const presetName = presets;
			p = config[presetName];
			if (!p) throw new Error(`Wrong 'markdown-it' preset "${presetName}", check name`);
		} else p = presets;
		if (!p) throw new Error("Wrong `markdown-it` preset, can't be empty");
		if (p.options) this.options = { ...p.options };
		const components = p.components;
		if (components) {
			var _components$inline;
			[
				"core",
				"block",
				"inline"
			].forEach((name) => {
				var _components$name;
				const rules = (_components$name = components[name]) === null || _components$name === void 0 ? void 0 : _components$name.rules;
				if (rules) this[name].ruler.enableOnly(rules);
			});
			const rules2 = (_components$inline = components.inline) === null || _components$inline === void 0 ? void 0 : _components$inline.rules2;
			if (rules2) this.inline.ruler2.enableOnly(rules2);
		}
		return this;
	}
	enable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.enable(list, true));
		});
		result = result.concat(this.inline.ruler2.enable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${missed}`);
		return this;
	}
	disable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.disable(list, true));
		});
		result = result.concat(this.inline.ruler2.disable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${missed}`);
		return this;
	}
	use(plugin, ...params) {
		plugin.apply(plugin, [this, ...params]);
		return this;
	}
	parse(src, env) {
		if (typeof src !== "string") throw new Error("Input data should be a String");
		const state = new this.core.State(src, this, env);
		this.core.process(state);
		return state.tokens;
	}
	render(src, env = {}) {
		return this.renderer.render(this.parse(src, env), this.options, env);
	}
	parseInline(src, env) {
		const state = new this.core.State(src, this, env);
		state.inlineMode = true;
		this.core.process(state);
		return state.tokens;
	}
	renderInline(src, env = {}) {
		return this.renderer.render(this.parseInline(src, env), this.options, env);
	}
};
_defineProperty(MarkdownIt, "Token", Token);
_defineProperty(MarkdownIt, "Ruler", Ruler);
_defineProperty(MarkdownIt, "Renderer", Renderer);
_defineProperty(MarkdownIt, "ParserCore", ParserCore);
_defineProperty(MarkdownIt, "StateCore", StateCore);
_defineProperty(MarkdownIt, "ParserBlock", ParserBlock);
_defineProperty(MarkdownIt, "StateBlock", StateBlock);
_defineProperty(MarkdownIt, "ParserInline", ParserInline);
_defineProperty(MarkdownIt, "StateInline", StateInline);
var MarkdownItCallable = callable(MarkdownIt);
// src/read/markdown/rules.ts
const OPENER = /^(`{3,})([^`]*)$/;
const BARE = /^`{3,}$/;
const TAGGED = /^`{3,} ?[A-Za-z][\w+#-]*$/;
function lineAt(state, line) {
	return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trimEnd();
}
function nextFence(state, from, end) {
	for (let line = from; line < end; line++) {
		if (!state.isEmpty(line) && (state.sCount[line] ?? 0) < state.blkIndent) return void 0;
		if (lineAt(state, line).includes("```")) return line;
	}
}
function push(state, type, start, end, content, meta) {
	Object.assign(state.push(type, "", 0), {
		map: [start, end],
		content,
		meta
	});
	state.line = end;
	return true;
}
// src/read/markdown/fences.ts
const COMMAND = /^\/run(?:\s|```)/i;
const INTERRUPTS = { alt: ["paragraph", "reference"] };
function seeIntoDetails({ block }) {
	block.ruler.before("html_block", "details", details$1, INTERRUPTS);
}
function acceptLooseFences({ block }) {
	block.ruler.before("fence", "closed_beside_text", closedBesideText);
	block.ruler.before("lheading", "opened_after_text", openedAfterText, INTERRUPTS);
}
function details$1(state, start, _end, silent) {
	const line = lineAt(state, start);
	if ((state.sCount[start] ?? 0) - state.blkIndent > 3 || !/^<\/?(?:details|summary)\b/i.test(line)) return false;
	if (/<pre\b/i.test(line) && !/<\/pre>/i.test(line)) return false;
	return silent || push(state, "html_block", start, start + 1, line);
}
function closedBesideText(state, start, end) {
	const [, marker, info = ""] = OPENER.exec(lineAt(state, start)) ?? [];
	const last = marker ? nextFence(state, start + 1, end) : void 0;
	if (!marker || last === void 0 || !touchesText(lineAt(state, last), marker)) return false;
	const next = nextFence(state, last + 1, end);
	if (next !== void 0 && !TAGGED.test(lineAt(state, next))) return false;
	return pushFence(state, start, last, {
		marker,
		info: info.trim(),
		closed: true,
		offset: 1
	});
}
function touchesText(line, marker) {
	if (line.startsWith(marker)) return /^ ?[A-Za-z]+,? [A-Za-z]+ [^`]+$/.test(line.slice(marker.length));
	return line.indexOf("```") === line.length - marker.length && line.endsWith(marker);
}
function openedAfterText(state, start, end, silent) {
	const line = lineAt(state, start);
	const at = line.indexOf("```");
	if (at < 0 || (state.sCount[start] ?? 0) - state.blkIndent > 3) return false;
	const [before, fence] = [line.slice(0, at), line.slice(at)];
	const isCommand = COMMAND.test(line);
	const [marker = ""] = /^`+/.exec(fence) ?? [];
	const rest = fence.slice(marker.length);
	const inlineEnd = rest.indexOf(marker);
	const isOneLiner = at === 0 && inlineEnd === rest.length - marker.length && /\w\(| = /.test(rest);
	const isLabelled = at > 0 && !/`|<!--/.test(before) && (TAGGED.test(fence) || !rest && /:\s?$/.test(before));
	if (!isCommand && !isOneLiner && !isLabelled) return false;
	const last = inlineEnd < 0 ? nextFence(state, start + 1, end) : start;
	const closed = last !== void 0 && (last === start || lineAt(state, last).endsWith(marker));
	if (!isCommand && !closed) return false;
	if (silent) return true;
	push(state, "paragraph_open", start, start + 1, "");
	push(state, "inline", start, start + 1, before);
	if (last === start) {
		const meta = {
			marker,
			info: "",
			closed,
			offset: 0
		};
		return push(state, "fence", start, start + 1, `${rest.slice(0, inlineEnd).trim()}\n`, meta);
	}
	const meta = {
		marker,
		info: rest.trim(),
		closed,
		offset: 1
	};
	if (closed) return pushFence(state, start, last, meta);
	const stop = last ?? containerEnd(state, start + 1, end);
	return push(state, "fence", start, stop, state.getLines(start + 1, stop, state.blkIndent, true), meta);
}
function containerEnd(state, from, end) {
	let line = from;
	while (line < end && (state.isEmpty(line) || (state.sCount[line] ?? 0) >= state.blkIndent)) line++;
	return line;
}
function pushFence(state, start, last, meta) {
	const lines = state.getLines(start + 1, last + 1, state.sCount[start] ?? 0, false);
	const code = lines.slice(0, lines.lastIndexOf(meta.marker));
	const tail = code.lastIndexOf("\n") + 1;
	return push(state, "fence", start, last + 1, code.slice(tail).trim() ? `${code}\n` : code.slice(0, tail), meta);
}
// src/read/markdown/forms.ts
const FIELD_TITLE = /^### /;
const MAX_INNER_FENCES = 8;
function acceptFormFields({ block }) {
	block.ruler.before("fence", "form_field", formField);
	block.ruler.before("fence", "stray_fence", strayFence, { alt: ["paragraph"] });
}
function formField(state, start, end) {
	const opener = lineAt(state, start);
	if (!OPENER.test(opener) || /^`+ ?(?:markdown|md|mdx|output|stdin)\b|=/i.test(opener)) return false;
	const inner = nextFence(state, start + 1, end);
	if (inner === void 0 || !OPENER.test(lineAt(state, inner))) return false;
	const closer = fieldEnd(state, inner, end);
	if (closer === void 0 || !isWrapped$1(state, start, inner, closer)) return false;
	const { lineMax, tokens } = state;
	const count = tokens.length;
	state.lineMax = closer;
	state.md.block.tokenize(state, start + 1, closer);
	Object.assign(state, {
		lineMax,
		line: closer + 1
	});
	const only = tokens.length === count + 1 ? tokens[count] : void 0;
	if (only?.type === "fence" && !only.info.trim()) only.info = opener.replace(/^`+/, "");
	return true;
}
function isWrapped$1(state, start, inner, closer) {
	const opener = lineAt(state, start);
	const atOnce = state.skipEmptyLines(start + 1) === inner;
	const inForm = /^`+(?:shell|bash|sh|text|console)$/i.test(opener) && start > 1 && FIELD_TITLE.test(lineAt(state, start - 2));
	if (TAGGED.test(lineAt(state, inner))) return atOnce || inForm;
	return (inForm || atOnce && TAGGED.test(opener)) && BARE.test(lineAt(state, closer - 1));
}
function fieldEnd(state, first, end) {
	let opener = first;
	for (let pair = 0; pair < MAX_INNER_FENCES; pair++) {
		const closer = nextFence(state, opener + 1, end);
		if (closer === void 0 || closer === opener + 1 || !BARE.test(lineAt(state, closer))) return void 0;
		const next = nextFence(state, closer + 1, end);
		if (next === void 0) return void 0;
		for (let line = opener + 1; line < next; line++) if (FIELD_TITLE.test(lineAt(state, line)) && (line > closer || BARE.test(lineAt(state, opener)))) return void 0;
		const standsAlone = next === closer + 1 && !(lineAt(state, next + 1) && nextFence(state, next + 1, end));
		if (BARE.test(lineAt(state, next)) && (standsAlone || endsField(state, next, end))) return next;
		opener = next;
	}
}
function endsField(state, line, end) {
	const after = state.skipEmptyLines(line + 1);
	return after >= end || /^<\/details>/.test(lineAt(state, after)) || after > line + 1 && FIELD_TITLE.test(lineAt(state, after));
}
function strayFence(state, start, end, silent) {
	if (start === 0 || state.isEmpty(start - 1) || !BARE.test(lineAt(state, start))) return false;
	if (!endsField(state, start, end) || state.skipEmptyLines(start + 1) >= end) return false;
	if (!silent) state.line = start + 1;
	return true;
}
// src/read/markdown/pieces.ts
const MAX_NESTING = 40;
const KINDS$2 = {
	fence: "code",
	code_block: "code",
	html_block: "html",
	inline: "text"
};
const parsers = new Map();
let last;
function normalise(text) {
	return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replaceAll("\0", "�");
}
function parsePieces(text, { strict = false } = {}) {
	if (last?.text !== text || last.strict !== strict) last = {
		text,
		strict,
		pieces: withoutCommentedOut(toPieces(tokenise(normalise(text), strict)))
	};
	return last.pieces;
}
function firstHeading(text) {
	return parsePieces(text).find(({ kind, quoted }) => kind === "heading" && !quoted)?.text;
}
function tokenise(source, strict) {
	const parser = parsers.get(strict) ?? new MarkdownItCallable("commonmark", { maxNesting: MAX_NESTING });
	if (!parsers.has(strict)) parsers.set(strict, strict ? parser.use(seeIntoDetails) : parser.use(seeIntoDetails).use(acceptLooseFences).use(acceptFormFields));
	const tokens = [];
	parser.block.parse(source.endsWith("\n") ? source : `${source}\n`, parser, {}, tokens);
	if (tokens.some((token) => token.level >= 39)) throw new require_core.NoticeError("bad-input", "Lists or quotes are nested too deeply to read. Move the code to the top level.");
	return tokens;
}
function toPieces(tokens) {
	const pieces = [];
	let quotes = 0;
	tokens.forEach((token, index) => {
		if (token.tag === "blockquote") quotes += token.nesting;
		const kind = KINDS$2[token.type];
		if (!kind || !token.map) return;
		const parent = kind === "text" ? tokens[index - 1] : void 0;
		pieces.push({
			kind: parent?.type === "heading_open" ? "heading" : kind,
			start: token.map[0],
			end: token.map[1],
			text: token.content,
			quoted: quotes > 0,
			nested: (parent ?? token).level > 0,
			fence: token.type === "fence" ? fenceOf(token) : void 0
		});
	});
	return pieces;
}
function fenceOf({ meta, markup, info, content, map }) {
	const [start, end] = map ?? [0, 0];
	const closed = end - start > content.split("\n").length;
	return {
		marker: markup,
		info: info.trim(),
		closed,
		offset: 1,
		...meta
	};
}
function withoutCommentedOut(pieces) {
	let hidden = false;
	return pieces.filter(({ kind, text }) => {
		const visible = !hidden;
		if (hidden && text.includes("-->")) hidden = false;
		if (kind === "html" && text.includes("<!--")) hidden = !text.includes("-->", text.lastIndexOf("<!--") + 2);
		return visible;
	});
}
// src/read/command.ts
const COMMAND_CHARS$4 = 8192;
const LINK = /^(?:https?:\/\/\S+|(?:[\w.-]+\/[\w.-]+)?#\d+)$/i;
const LANGUAGE = /^[a-z][\w+#.-]*(?:@.*)?$/i;
function hasCommand(text) {
	try {
		return commandLine(text) !== void 0;
	} catch {
		return /^\uFEFF?\/run(?:\s|```|$)/im.test(text);
	}
}
function findCommand(text) {
	const line = hasCommand(text) ? commandLine(text) : void 0;
	return line === void 0 ? void 0 : parseCommand(splitWords(line));
}
function commandLine(text) {
	if (!/\/run/i.test(text)) return void 0;
	const source = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
	for (const piece of parsePieces(text)) {
		if (piece.nested || piece.kind === "code" || piece.kind === "html") continue;
		const spans = spansIn$1(piece.text);
		let [offset, next] = [0, 0];
		for (const [index, line] of piece.text.split("\n").entries()) {
			while ((spans[next]?.end ?? 1e400) <= offset) next++;
			if (!((spans[next]?.start ?? 1e400) < offset) && /^ {0,3}\/run(?:\s|```|~~~|$)/i.test(source[piece.start + index] ?? "")) {
				const { visible } = splitComments(line.trimStart().slice(4));
				return visible.split("<!--")[0]?.trim();
			}
			offset += line.length + 1;
		}
	}
}
function splitWords(line) {
	if (line.length > COMMAND_CHARS$4) throw new require_core.NoticeError("too-large", `The \`/run\` line is over ${COMMAND_CHARS$4} characters. Put data in a \`stdin\` block.`);
	try {
		return split(line.replace(/\p{Zs}/gu, " ").replace(/[“”]/g, "\""));
	} catch {
		throw new require_core.NoticeError("bad-option", `${require_core.quoted(`/run ${line}`)} has a quote or a backslash that is never closed. Close it.`);
	}
}
function parseCommand(input) {
	const parsed = require_core.parseWords(input, require_core.COMMENT_FLAGS, { unknown: "pass" });
	const options = require_core.toOptions(parsed);
	const words = [...parsed.words];
	if (words[0] !== void 0 && !isOption$1(words[0]) && !linkIn(words[0])) takeLanguage(words.shift() ?? "", options);
	const link = linkIn(words[0] ?? "");
	if (link) words.shift();
	const passed = words.filter(isOption$1).map((option) => {
		const guess = require_core.nearMiss(option, require_core.COMMENT_FLAGS);
		return guess ? {
			option,
			nearMiss: guess
		} : { option };
	});
	return {
		options,
		...link ? { link } : {},
		args: [...words, ...parsed.rest],
		passed
	};
}
function isOption$1(word) {
	return /^(?:--?|[—–])[A-Za-z]/.test(word);
}
function linkIn(word) {
	const address = /^(?:<|\[[^\]]*\]\()(.*)[>)]$/.exec(word)?.[1] ?? word;
	return LINK.test(address) ? address : void 0;
}
function takeLanguage(word, options) {
	if (!LANGUAGE.test(word)) throw new require_core.NoticeError("bad-option", `${require_core.quoted(word)} is neither a language nor a link. Put code in a fenced block, and the program's arguments after \`--\`.`);
	const named = require_core.parseLanguage(word);
	if (options.language === void 0) Object.assign(options, named);
	else if (options.language === named.language && named.versions) options.versions ??= named.versions;
	else if (options.language !== named.language) throw new require_core.NoticeError("bad-option", `The command names both ${require_core.quoted(word)} and ${require_core.quoted(`--lang ${options.language}`)}. Give one language, and put the program's arguments after \`--\`.`);
}
// src/receipt/excerpt.ts
const START_BYTES = 1048576;
const END_BYTES = 16384;
var Excerpt = class {
	startBytes;
	endBytes;
	bytes = 0;
	first = [];
	last = Buffer.alloc(0);
	constructor(startBytes = START_BYTES, endBytes = END_BYTES) {
		this.startBytes = startBytes;
		this.endBytes = endBytes;
	}
	write(chunk) {
		const room = Math.max(0, this.startBytes - this.bytes);
		if (room > 0 && chunk.length > 0) this.first.push(Buffer.from(chunk.subarray(0, room)));
		if (chunk.length > room) this.last = Buffer.concat([this.last, chunk.subarray(room).subarray(-this.endBytes)]).subarray(-this.endBytes);
		this.bytes += chunk.length;
	}
	get isCut() {
		return this.bytes > this.startBytes;
	}
	start() {
		return Buffer.concat(this.first);
	}
	ends() {
		return Buffer.concat([...this.first, this.last]);
	}
};
// src/receipt/output.ts
var Capture = class extends Excerpt {
	hash = (0, node_crypto.createHash)("sha256");
	write(chunk) {
		this.hash.update(chunk);
		super.write(chunk);
	}
	finish() {
		const summary = {
			sha256: this.hash.copy().digest("hex"),
			bytes: this.bytes
		};
		const kept = this.ends();
		if (!this.isCut && (0, node_buffer.isUtf8)(kept)) return {
			...summary,
			text: kept.toString()
		};
		const [head, rest] = [kept.subarray(0, END_BYTES), kept.subarray(END_BYTES)];
		return {
			...summary,
			head: head.toString(),
			tail: rest.subarray(-16384).toString()
		};
	}
};
function visibleText(output) {
	return output.text ?? [output.head, output.tail].filter(Boolean).join("\n…\n");
}
function shortenOutput(output, chars) {
	if (output.text !== void 0 && output.text.length <= 2 * chars) return output;
	const head = output.text ?? output.head ?? "";
	const tail = output.text ?? (output.tail || head.slice(chars));
	return {
		sha256: output.sha256,
		bytes: output.bytes,
		head: head.slice(0, chars).replace(/[\ud800-\udbff]$/, ""),
		tail: tail.slice(Math.max(0, tail.length - chars)).replace(/^[\udc00-\udfff]/, "")
	};
}
// src/render/format/document.ts
function line(words, ...values) {
	return words.flatMap((text, index) => {
		const value = values[index] ?? "";
		return [text, typeof value === "number" ? String(value) : value].flat();
	});
}
function say(words, ...values) {
	return paragraph(line(words, ...values));
}
function paragraph(words) {
	return {
		kind: "paragraph",
		line: [words].flat()
	};
}
function listing(text, language = "text") {
	return {
		kind: "listing",
		text,
		language
	};
}
function list(items) {
	return items.length > 0 ? [{
		kind: "list",
		items
	}] : [];
}
function table(head, rows) {
	return {
		kind: "table",
		head,
		rows: rows.map((row) => row.map((cell) => [cell].flat()))
	};
}
function fold(title, blocks) {
	return blocks.length > 0 ? [{
		kind: "fold",
		title: [title].flat(),
		blocks
	}] : [];
}
function strong(text, tone) {
	return {
		kind: "strong",
		text,
		tone
	};
}
function code(text) {
	return {
		kind: "code",
		text
	};
}
function identifier(text, url) {
	return {
		kind: "code",
		text,
		bare: true,
		url
	};
}
function link(text, url) {
	return url ? {
		kind: "link",
		text,
		url
	} : text;
}
function joined$1(parts, separator) {
	return parts.flatMap((part) => part ? [separator, part].flat() : []).slice(1);
}
const NAMED_ITEMS = 12;
function series(items) {
	const more = items.length - NAMED_ITEMS;
	const shown = more > 1 ? [...items.slice(0, NAMED_ITEMS), `${more} more`] : items;
	return joined$1([shown.length > 1 && joined$1(shown.slice(0, -1), ", "), shown.at(-1)], " and ");
}
function prose(text) {
	return text.split(/`([^`]+)`/).map((part, index) => index % 2 === 1 ? code(part) : part);
}
function merged(spans) {
	const result = [];
	for (const span of spans) {
		const last = result.at(-1);
		if (typeof span === "string" && typeof last === "string") result[result.length - 1] = last + span;
		else if (span !== "") result.push(span);
	}
	return result;
}
function plainText(spans) {
	return spans.map((span) => typeof span === "string" ? span : span.text).join("");
}
// src/render/format/amounts.ts
const SIZE_UNITS = [
	"KiB",
	"MiB",
	"GiB",
	"TiB"
];
function counted(count, noun, plural = `${noun}s`) {
	return `${count} ${count === 1 ? noun : plural}`;
}
function size(bytes) {
	if (bytes < 1024) return counted(bytes, "byte");
	const power = Math.min(Math.floor(Math.log2(bytes) / 10), SIZE_UNITS.length);
	return `${rounded(bytes / 1024 ** power)} ${SIZE_UNITS[power - 1]}`;
}
function duration(ms) {
	if (ms < 1e3) return `${ms} ms`;
	return ms < 12e4 ? `${rounded(ms / 1e3)} s` : `${rounded(ms / 6e4)} min`;
}
function dollars(usd) {
	return `$${usd.toFixed(6).replace(/0{1,4}$/, "")}`;
}
function rounded(value) {
	return Number(value.toFixed(value < 10 ? 1 : 0));
}
// src/render/reply/repairs.ts
const NAMED_IMPORTS = 4;
const DONE = {
	"earlier-block": (repairs) => line`took ${series(repairs.map(({ name = "", block = 0 }) => line`${code(name)} from block ${block}`))}`,
	import(repairs) {
		const statements = importsIn(repairs);
		return line`added ${statements.length > NAMED_IMPORTS ? `${statements.length} imports` : series(statements.map(code))}`;
	},
	extension: () => line`added the file extensions that Node's ${code("import")} needs`,
	print: () => line`made Python 2's ${code("print")} a call`,
	main: () => line`put its statements in a ${code("main")}`,
	namespace: () => line`made ${code("import * as")} a default import, which Node can call`,
	redeclared: () => line`made its declarations ${code("var")}, since one name has two`,
	"time-zone": ([repair]) => line`ran it in ${code(repair?.name ?? "")}, the time zone of the report's dates`
};
function repairNotes({ repairs = [] }) {
	const done = Object.entries(DONE).flatMap(([kind, describe]) => {
		const made = repairs.filter((repair) => repair.kind === kind);
		return made.length > 0 ? [describe(made)] : [];
	});
	if (done.length === 0) return [];
	const imports = importsIn(repairs);
	return [say`Repaired the code: ${joined$1(done, "; ")}. ${code("--no-repair")} runs it as written.`, ...imports.length > NAMED_IMPORTS ? fold("The imports", [listing(imports.join("\n"))]) : []];
}
function shownValues({ repairs = [] }) {
	return repairs.some(({ kind }) => kind === "values") ? [say`The output includes values that the code does not print.`] : [];
}
function importsIn(repairs) {
	return [...new Set(repairs.flatMap(({ text }) => text?.split("; ") ?? []))];
}
// src/render/reply/setup.ts
const LINE_CHARS$8 = 300;
const WRITE_SETUP = "write the commands in `project.setup`";
const CAUSES = [
	{
		line: /^Setup hit its /,
		fix: ""
	},
	{
		line: /^This commit has no (folder|package) /,
		fix: "Run it against a commit that has it."
	},
	{
		line: /answered 40[13]\. Check the token|^Setup has no network/,
		fix: ""
	},
	{
		line: /git(\+\w+)?[: ].{0,200}ls-remote|unable to access 'http|tunnel(ing socket)? (failed|could not)|unsuccessful tunnel/i,
		fix: "A dependency comes from a host that is no registry. Add that host to `project.network`."
	},
	{
		line: /requires go >=|requires rustc |requires a different Python|does not satisfy Python|requires at least Node|ERR_PNPM_UNSUPPORTED_ENGINE|CMake [\d.]+ or higher is required|(release|Source option|Target option|target release:)( version)? [\d.]+( not| is no longer|$)|digital envelope routines::unsupported|No module named '(imp|distutils)'|module 'node:\w+' does not provide/,
		fix: `This commit needs another version of its toolchain. Put a version that fits first on \`PATH\`, or in a workflow add a \`setup-*\` step for it.`
	},
	{
		line: /\bERESOLVE\b|No solution found when resolving|ResolutionImpossible/,
		fix: `Its dependencies do not resolve. Commit a lock file, or set \`project.setup: auto\`, or ${WRITE_SETUP}.`
	},
	{
		line: /No matching (version|distribution) found|is not in this registry|no matching package named|Could not (find artifact|resolve dependencies)/,
		fix: "The registry lacks that package. Check the registry that this machine's package manager is set to."
	},
	{
		line: /Could NOT find \w|fatal error: \S+: No such file|Could not find a package configuration file/,
		fix: "It needs a library of the system. Install that in a step before echo-sandbox."
	},
	{
		line: /: (command )?not found$/,
		fix: `Install that command in a step before echo-sandbox, or ${WRITE_SETUP}.`
	},
	{
		line: /Cannot find (module|package) |ModuleNotFoundError/,
		fix: "The package needs a build or a dependency that its setup did not give it. See `project.setup`."
	}
];
const ERROR$1 = /\berror\b|\wError\b|\bERR[!_]|\bfatal\b|\bfailed\b/i;
const NOISE$1 = /\bwarn(ing)?\b|deprecated|^\s*at |^\s*>|^npm (error|ERR!)( (code|errno|path|syscall|command|A complete log|Lifecycle|workspace|location)\b|\s*$)|ELIFECYCLE|^g?make(\[\d+\])?: \*\*\*|^Setup ended|^The prelude failed:|^Blocked, since|COMPILATION ERROR|^\[ERROR\]\s*$|^\s*(throw|raise|const) /i;
function setupFailure$1({ setupLog = "" }) {
	const { line, fix } = causeOf(setupLog);
	return [
		say`The report's code never ran.${line ? " Setup stopped at:" : ""}`,
		...line ? [listing(line)] : [],
		...fix ? [paragraph(prose(fix))] : [],
		...setupLog.trim() === line ? [] : fold("The end of the log", [listing(setupLog)])
	];
}
function causeOf(log) {
	const lines = log.split("\n").map((one) => require_core.shortened(one.trimEnd(), LINE_CHARS$8)).filter(Boolean);
	const telling = lines.filter((one) => !NOISE$1.test(one));
	for (const { line: pattern, fix } of CAUSES) {
		const line = telling.find((one) => pattern.test(one));
		if (line) return {
			line: line.trim(),
			fix
		};
	}
	const line = telling.find((one) => ERROR$1.test(one)) ?? telling.at(-1) ?? lines.at(-1) ?? "";
	if (log.startsWith("The prelude failed:")) return {
		line: line.trim(),
		fix: "The `prelude` in the settings fails by itself at this commit."
	};
	const blocked = lines.find((one) => one.startsWith("Blocked, since"));
	return {
		line: line.trim(),
		fix: blocked ?? "Check `project.setup` in the settings, or the packages after `--with`."
	};
}
function failedBuilds(runs) {
	const failed = runs.filter(({ failedBuild }) => failedBuild);
	const log = failed[0]?.failedBuild;
	if (!log) return [];
	const commits = [...new Set(failed.flatMap(({ commit }) => commit?.slice(0, 7) ?? []))];
	return [say`${strong(`The build failed${failed.length < runs.length && commits.length > 0 ? ` at ${commits.join(", ")}` : ""}`, "warning")}, but it left a package that loads, so the code ran against that. It said: ${code(causeOf(log).line)}`];
}
function setupCommands({ project, variants }) {
	const chosen = variants.flatMap(({ setup }) => setup ? [`${setup.install}\n${setup.build}`.trim()] : []);
	const scripts = project?.setup === "auto" && chosen.length > 0 ? chosen : [project?.setup ?? ""];
	return [...new Set(scripts)].filter(Boolean).flatMap((text) => [say`The project's setup:`, listing(text, "bash")]);
}
// src/render/reply/notes.ts
function notes({ request, runs, reading, machine, source, watch }, view) {
	const echoed = request.steps.some((step) => step.echo);
	const hasCgroup = machine.protections.includes("cgroup");
	return [
		...echoed ? [say`The code printed nothing by itself, so the values of its bare expressions are shown.`] : [],
		...failedBuilds(runs),
		...repairNotes(request),
		...leftOut(reading),
		...passedOptions(reading),
		...continuation(request),
		...changedTurns(request, runs),
		...blockedHosts(runs),
		...spending(request, runs),
		...workTree(request, source),
		...absentFiles(runs, view),
		...view.onPullRequest && !request.project ? [paragraph(prose(NO_PROJECT))] : [],
		...!view.onPullRequest && !request.project && guessesImports(request) ? [paragraph(prose(NO_PROJECT_IMPORTS))] : [],
		...hasCgroup ? [] : [paragraph(prose(NO_CGROUP))],
		...watch && view.surface === "github" ? [say`This run is watched: a comment follows if its behaviour changes on the default branch.`] : []
	];
}
const NO_PROJECT = "This pull request's code was not part of the run. For that, add `project` to the settings.";
const NO_PROJECT_IMPORTS = "This did not run against a project, so no import could come from one. `echo-sandbox init` sets that up.";
const NO_CGROUP = "This ran without a cgroup, so its limits on memory, CPU and processes were weaker. `--check` names the fix.";
const HOW_TO_GET = {
	untracked: {
		what: "Files that git does not track never enter a sandbox that has a network",
		terminal: "Use `git add` for those that belong to the project.",
		github: "Commit those that belong to the project."
	},
	submodule: {
		what: "Those submodules could not be had",
		terminal: "Run `git submodule update --init --recursive`.",
		github: "Each address must be in the default branch's `.gitmodules`, and readable."
	},
	lfs: {
		what: "Those Git LFS files could not be had",
		terminal: "Run `git lfs fetch --all`.",
		github: "The action does not fetch them."
	}
};
function guessesImports({ repairs = [] }) {
	return repairs.some(({ kind }) => kind === "import");
}
function workTree({ variants }, source) {
	if (variants.some((variant) => variant.workTree)) return [paragraph(prose(`This ran against the work tree, with its uncommitted changes, so only this checkout can replay it. Add \`--ref HEAD\` to run the last commit.`))];
	return source?.clean === false && variants.some(({ label }) => label) ? [say`Uncommitted changes were not part of the run.`] : [];
}
function absentFiles(runs, { surface }) {
	const absent = runs.flatMap((run) => run.absent ?? []);
	return Object.entries(HOW_TO_GET).flatMap(([kind, words]) => {
		const paths = [...new Set(absent.flatMap((one) => one.kind === kind ? one.path : []))];
		if (paths.length === 0) return [];
		return [say`${strong("Left out:", "warning")} ${series(paths.map(code))}. ${words.what}. ${prose(words[surface])}`];
	});
}
function leftOut(reading) {
	const blocks = reading?.blocks ?? [];
	const ran = blocks.filter(({ part }) => part === "program" || part === "transcript");
	const unused = blocks.filter(({ part, number }) => part === "none" && !reading?.claims.some(({ block }) => block === number));
	if (unused.length === 0) return [];
	const numbered = (items) => line`${items.length === 1 ? "block" : "blocks"} ${series(items)}`;
	const names = numbered(unused.map(({ number, reason }) => reason ? `${number} (${reason})` : `${number}`));
	if (ran.length === 0) return [say`Left out ${names}.`];
	return [say`Ran ${numbered(ran.map(({ number }) => `${number}`))}. Left out ${names}.`];
}
function passedOptions(reading) {
	const passed = reading?.passed ?? [];
	if (passed.length === 0) return [];
	const guesses = passed.flatMap(({ nearMiss }) => nearMiss ? [code(nearMiss)] : []);
	const question = guesses.length > 0 ? line` Did you mean ${series(guesses)}?` : "";
	return [say`Passed to the program: ${series(passed.map(({ option }) => code(option)))}.${question}`];
}
function continuation({ earlier = [] }) {
	if (earlier.length === 0) return [];
	return [say`It continues this thread's workspace, which was rebuilt from ${counted(earlier.length, "earlier turn")}.`];
}
function changedTurns({ earlier = [] }, runs) {
	const changed = earlier.flatMap((turn, index) => {
		return runs.flatMap((run) => run.earlier?.[index]?.stdoutSha256 ?? []).some((hash) => hash !== turn.stdoutSha256) ? [`${index + 1}`] : [];
	});
	if (changed.length === 0) return [];
	const title = changed.length === 1 ? "An earlier turn no longer gives its hash" : "Earlier turns no longer give their hashes";
	const which = line`${changed.length === 1 ? "turn" : "turns"} ${series(changed)} of ${earlier.length}`;
	return [say`${strong(title, "warning")} (${which}), so the workspace may not be as it was left.`];
}
function blockedHosts(runs) {
	const hosts = [...new Set(runs.flatMap((run) => run.network?.blocked ?? []))];
	if (hosts.length === 0) return [];
	const advice = line`To open a host, list it under ${code("network")} in the settings.`;
	return [say`${strong("Blocked:", "warning")} ${series(hosts.map(code))}. ${advice}`];
}
function spending({ credentials = [] }, runs) {
	return credentials.flatMap(({ name, maxRequests, maxUsd }) => {
		const uses = runs.flatMap((run) => run.spending ?? []).filter((use) => use.credential === name);
		if (uses.length === 0) return [];
		const total = (key) => uses.reduce((sum, use) => sum + (use[key] ?? 0), 0);
		const cost = uses.some((use) => use.usd !== void 0) ? `${dollars(total("usd"))} on ` : "";
		const caps = [maxUsd && dollars(maxUsd), maxRequests && counted(maxRequests, "request")].filter(Boolean);
		const allowed = caps.length > 0 ? ` (a run may spend ${caps.join(" and ")})` : "";
		const refused = total("refused") > 0 ? ` The bridge refused ${total("refused")} more.` : "";
		return [say`Spent ${cost}${counted(total("requests"), "request")} with ${code(name)}${allowed}.${refused}`];
	});
}
// src/render/view.ts
const TERMINAL = { surface: "terminal" };
const SHORT_SHA_CHARS$1 = 10;
function repositoryUrl({ serverUrl, repository = "" }, path) {
	return serverUrl && /^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repository) ? `${serverUrl}/${repository}/${path}` : void 0;
}
function shortSha(sha) {
	return sha.slice(0, SHORT_SHA_CHARS$1);
}
function shortCommit(sha, view) {
	return identifier(shortSha(sha), repositoryUrl(view, `commit/${sha}`));
}
function fullCommit(sha, view) {
	return identifier(sha, repositoryUrl(view, `commit/${sha}`));
}
function namedCommit(sha, view) {
	return (repositoryUrl(view, "") ? shortCommit : fullCommit)(sha, view);
}
function issueLink(issue, view) {
	return link(`#${issue}`, repositoryUrl(view, `issues/${issue}`));
}
// src/render/request.ts
const ORIGINS = {
	comment: "the comment",
	link: "the linked comment or issue",
	quote: "the quoted text",
	body: "the body of the issue or pull request",
	file: "the file"
};
const PARTS = {
	program: "program",
	file: "file",
	transcript: "transcript",
	stdin: "input",
	output: "claimed output",
	error: "claimed error",
	none: "left out"
};
function describeRequest(request, reading, view, more = []) {
	const blocks = reading?.blocks ?? [];
	return [
		...reading && blocks.length > 0 ? [say`The code is from ${ORIGINS[reading.from]}.`] : [],
		...blocks.length > 1 ? [blockTable(blocks)] : [],
		...(request.earlier ?? []).flatMap((turn, index) => sources(turn, `Earlier turn ${index + 1}, `)),
		...sources(request, ""),
		...Object.entries(request.languages ?? {}).flatMap(([language, { prelude }]) => prelude ? [say`The prelude for ${code(language)}:`, listing(prelude, language)] : []),
		...setupCommands(request),
		...list([...conditions(request, view), ...more])
	];
}
function blockTable(blocks) {
	return table([
		"Block",
		"Line",
		"Read as",
		"Starts with"
	], blocks.map(({ number, line: at, part, language, file, reason, preview }) => [
		`${number}`,
		`${at}`,
		joined$1([PARTS[part], reason ?? (file ? code(file) : language)], ": "),
		preview ? code(preview) : ""
	]));
}
function sources({ files, steps }, prefix) {
	const languages = new Map(steps.map((step) => [step.file, step.language]));
	return [...files.flatMap(({ path, text }) => [say`${prefix}${code(path)}:`, listing(text, languages.get(path))]), ...steps.flatMap(({ stdin }, index) => stdin ? [say`${prefix}stdin of step ${index + 1}:`, listing(stdin)] : [])];
}
function conditions(request, view) {
	const { steps, limits, variants, languages = {}, project, packages, network, credentials, earlier = [] } = request;
	const commands = Object.entries(languages).flatMap(([language, { compile, run }]) => [compile, run].flatMap((words) => words ? [line`Command for ${code(language)}: ${code(shellWords(words))}`] : []));
	const named = variants.map((variant) => describeVariant(variant, view)).filter((words) => words.length > 0);
	return [
		...earlier.map((turn, index) => line`Earlier turn ${index + 1}: ${joined$1(turn.steps.map(describeStep), ", ")}`),
		line`${steps.length === 1 ? "Step" : "Steps"}: ${joined$1(steps.map(describeStep), ", ")}`,
		...commands,
		named.length > 0 && line`Against: ${joined$1(named, "; ")}`,
		!!project?.network.length && line`Network for setup: ${joined$1(project.network.map(code), ", ")}`,
		packages && line`Packages: ${packageNames(packages)}`,
		credentials && line`Credentials: ${series(credentials.map(({ name }) => code(name)))}`,
		request.timeZone !== void 0 && line`Time zone: ${code(request.timeZone)}`,
		line`Network: ${network?.length ? joined$1(network.map(code), ", ") : "none"}`,
		line`Limits: ${describeLimits(limits)}`
	].filter((item) => !!item);
}
function describeStep({ language, file, args, statements }) {
	return line`${code(shellWords([file, ...args]))} (${language}${statements ? " transcript" : ""})`;
}
function describeVariant({ label, toolchain, commit, workTree }, view) {
	const version = toolchain && code(`${toolchain.language}@${toolchain.version}`);
	return joined$1([
		label && label !== commit && code(label),
		commit && fullCommit(commit, view),
		workTree && "the work tree",
		version
	], " ");
}
function packageNames({ python = [], npm = [] }) {
	return joined$1([...python, ...npm].map(code), ", ");
}
function describeLimits(limits) {
	return require_core.LIMITS.map(({ name, key, unit }) => `${name} ${unit.format(limits[key])}`).join(", ");
}
function shellWords(words) {
	const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
	return words.map((word) => /^(?!#)[\w@%+=:,./#-]+$/.test(word) ? word : quote(word)).join(" ");
}
// src/render/notice-text.ts
const MESSAGE_LINES = 40;
function noticeText(notice, view) {
	if (notice.code === "help") return help$1(notice);
	if (notice.code !== "dry-run") return problem(notice, view);
	return [
		say`📝 ${strong("Dry run:")} this is what would run.`,
		...describeRequest(notice.request, notice.reading, view),
		...passedOptions(notice.reading)
	];
}
function problem(notice, view) {
	const [first = "", ...more] = notice.message.trim().split(/\r?\n/, MESSAGE_LINES).filter(Boolean);
	const ours = require_core.isOurFailure(notice);
	const opening = ours ? line`💥 ${strong("No result.")}` : line`🚫 ${strong("Not run.")}`;
	return [
		say`${view.surface === "terminal" ? strong("echo-sandbox:", "bad") : opening} ${prose(first)}`,
		...more.map((text) => paragraph(prose(text))),
		...notice.blocks?.length ? [blockTable(notice.blocks)] : [],
		...ours && view.runUrl ? [say`The fault is not in your code. See ${link("the workflow run", view.runUrl)}.`] : []
	];
}
function help$1({ limits, ceilings, languages }) {
	const rows = require_core.COMMENT_FLAGS.map(({ name, value, meaning }) => {
		const limit = require_core.LIMITS.find((row) => row.name === name);
		if (!limit) return [code(value ? `--${name} ${value}` : `--${name}`), prose(meaning)];
		const { key, unit } = limit;
		return [code(`--${name} ${unit.format(limits[key])}`), line`${meaning}; at most ${unit.format(ceilings[key])}`];
	});
	return [
		listing("/run [LANGUAGE] [LINK] [options] [arguments]"),
		say`Runs the first code that it finds: in your comment, behind the link, in a quote, or in the opening post.`,
		table(["Option", "Meaning"], rows),
		paragraph(prose("Limits are shown at their defaults. Other options, and all that follows `--`, go to the program.")),
		paragraph(prose("A fence can say what its block is: `python run`, `python skip`, `python file=util.py`, `stdin` or `output`.")),
		say`Languages: ${joined$1(languages.map(code), ", ")}.`
	];
}
// src/languages/errors.ts
const NODE$1 = ["javascript", "typescript"];
const NAME$2 = String.raw`[A-Za-z_][\w.$]*`;
const ERROR_NAME$1 = String.raw`(?:${NAME$2})?(?:Error|Exception|Interrupt|Exit|StopIteration)`;
const LINE_CHARS$7 = 1e3;
const SHAPES$1 = [
	{
		languages: ["python"],
		below: /^\s*(\+? ?Exception Group )?Traceback \(most recent call last\)/,
		line: new RegExp(String.raw`^(?: *\| (?=\w*Group))?(?<kind>${NAME$2}(?:<locals>[\w.]+)?)(?:: ?(?<message>.*))?$`)
	},
	{
		languages: ["java"],
		line: new RegExp(String.raw`^Exception in thread ".*?" (?<kind>${NAME$2})(?:: (?<message>.*))?$`)
	},
	{
		languages: ["rust"],
		kind: "panic",
		line: /^thread '.*?' (?:\(\d+\) )?panicked at (?:'(?<message>.*)', )?\S+$/
	},
	{
		languages: ["rust"],
		first: true,
		line: /^(?<kind>error\[E\d+\]): (?<message>.*)/
	},
	{
		languages: ["go"],
		first: true,
		line: /^(?<kind>panic|fatal error): (?<message>.*)/
	},
	{
		languages: ["go"],
		kind: "AssertionError",
		below: /^--- FAIL: /,
		line: /^\s+\S+\.go:\d+: (?<message>.*)/
	},
	{
		languages: ["go"],
		kind: "AssertionError",
		line: /^--- FAIL: (?<message>)/
	},
	{
		languages: ["go"],
		line: /^(?<kind>NoTestsError): (?<message>.*)/
	},
	{
		languages: ["typescript"],
		first: true,
		line: /^(?:\S.{0,300}?(?:\(\d+,\d+\):|:\d+:\d+ -) )?(?:error )?(?<kind>TS\d{4,5}): (?<message>.*)/
	},
	{
		languages: ["go"],
		first: true,
		kind: "error",
		line: /^\S+\.go:\d+:\d+: (?<message>.*)/
	},
	{
		languages: ["ruby"],
		line: /^\S+:\d+:in [`'].*?': (?<message>.*) \((?<kind>[A-Z][\w:]*)\)$/
	},
	{
		languages: ["ruby"],
		line: /^\S+: (?:\S+:\d+: )?(?<message>.*) \((?<kind>SyntaxError)\)$/
	},
	{
		languages: ["ruby"],
		first: true,
		kind: "SyntaxError",
		line: /^\S+\.rb:\d+: (?<message>syntax error.*)/
	},
	{
		languages: ["php"],
		line: /^(?:PHP )?Fatal error: +Uncaught (?<kind>[\w\\]+)(?:: (?<message>.*?))?(?: in \S+:\d+)?$/
	},
	{
		languages: ["php"],
		line: /^(?:PHP )?(?<kind>(?:Fatal|Parse) error): +(?<message>.*?)(?: in \S+ on line \d+)?$/
	},
	{
		languages: ["cpp"],
		line: /^terminate called after throwing an instance of '(?<kind>.*)'$/
	},
	{
		languages: ["c", "cpp"],
		kind: "assertion",
		line: /: Assertion [`'](?<message>.*)' failed\.$/
	},
	{
		languages: [
			"c",
			"cpp",
			"java"
		],
		first: true,
		line: /^\S+:\d+(?::\d+)?: (?:fatal )?(?<kind>error): (?<message>.*)/
	},
	{
		languages: ["lua"],
		kind: "error",
		line: /^\S*lua[\d.]*: (?:\S+:\d+: )?(?<message>.*)/
	},
	{
		languages: ["sql"],
		first: true,
		line: /^(?<kind>Parse error|Runtime error|Error):? near line \d+: (?<message>.*)/
	},
	{
		languages: NODE$1,
		line: new RegExp(String.raw`^(?:Uncaught:? )?(?<kind>${ERROR_NAME$1})(?: \[\w+\])?(?:: (?<message>.*))?$`)
	},
	{
		languages: NODE$1,
		below: /^\s*\^+$/,
		line: /^(?<kind>[A-Z]\w*)(?: \[\w+\])?: (?<message>.*)/
	},
	{
		languages: NODE$1,
		kind: "Uncaught",
		line: /^Uncaught (?<message>.+)/
	},
	{
		languages: ["python"],
		line: new RegExp(String.raw`^E +(?<kind>(?:${NAME$2})?Warning): (?<message>.*)`)
	},
	{
		languages: ["python", "java"],
		line: new RegExp(String.raw`^(?:E +)?(?<kind>${ERROR_NAME$1})(?:: ?(?<message>.*))?$`)
	},
	{
		languages: ["perl"],
		kind: "die",
		line: /^(?!BEGIN failed--)(?<message>.*?) at \S+ line \d+(?:[.,].*)?$/
	},
	{
		languages: ["rust"],
		first: true,
		line: /^(?:\S+:\d+:\d+:?(?: \d+:\d+)? )?(?<kind>[Ee]rror): (?<message>.*)/
	},
	{
		languages: [],
		kind: "command not found",
		line: /^\S+: (?:line \d+: |\d+: )?(?<message>\S+): (?:command )?not found$/
	}
];
function errorIn(text, language) {
	const lines = linesOf$1(text);
	const own = SHAPES$1.filter(({ languages }) => languages.includes(language ?? ""));
	for (const shape of own.length > 0 ? own : SHAPES$1) {
		const error = match(shape, lines);
		if (error) return error;
	}
}
function linesOf$1(text) {
	const lines = text.slice(-65536).replace(/\x1b\[[\d;]*m/g, "").split("\n").map((line) => line.slice(0, LINE_CHARS$7).trimEnd());
	const indent = lines.reduce((least, line) => line ? Math.min(least, line.search(/\S/)) : least, LINE_CHARS$7);
	return lines.map((line) => line.slice(indent));
}
function match({ line, kind, below, first }, lines) {
	const start = below ? lines.findLastIndex((text) => below.test(text)) : 0;
	if (start < 0) return void 0;
	const isHit = (text, index) => index >= start && line.test(text);
	const index = first ?? below ? lines.findIndex(isHit) : lines.findLastIndex(isHit);
	const found = line.exec(lines[index] ?? "");
	if (!found) return void 0;
	const next = /^\s*what\(\): +(.*)/.exec(lines[index + 1] ?? "")?.[1] ?? (kind === "panic" ? lines[index + 1] : "");
	return {
		kind: found.groups?.kind ?? kind ?? "error",
		message: found.groups?.message ?? next ?? ""
	};
}
// src/languages/traceback.ts
const HEADING = /^\s*(?:\+? ?Exception Group )?Traceback \(most recent call last\)/;
const GROUP_HEADING = /^ {0,2}\+? ?Exception Group Traceback \(most recent call last\)/;
const GROUP_RULE = /^\s*\+-[-+]/;
const GROUP_MARGIN = /^\s*\| ?/;
const MEMBER$1 = /^(?<kind>[A-Za-z_][\w.]*)(?:: ?(?<message>.*))?$/;
const PYTHON_FRAME = /^[\s|]*File "(?<file>[^"]+)", line (?<line>\d+)/;
const OTHER_FRAMES = [
	/^\s+at (?:.*\()?(?:file:\/\/)?(?<file>[^\s()]+?):(?<line>\d+)(?::\d+)?\)?(?: \{)?$/,
	/^(?:\s+from |\t| *--> |file:\/\/)?(?<file>[^\s:]+\.\w+):(?<line>\d+)(?:$|:\d+$| \+0x|:in |(?::\d+)?: (?!warning|note))/,
	/^(?<file>[^\s(]+)\((?<line>\d+),\d+\): error /,
	/^thread '.*' (?:\(\d+\) )?panicked at (?<file>\S+):(?<line>\d+):\d+/
];
function exceptionIn(text, language) {
	const error = errorIn(text, language);
	if (!error) return void 0;
	const lines = linesOf$1(text);
	const group = lines.findLastIndex((line) => GROUP_HEADING.test(line));
	const start = group >= 0 && error.kind.endsWith("Group") ? group : lines.findLastIndex((line) => HEADING.test(line));
	const at = lines.findIndex((line, index) => index > start && line.replace(GROUP_MARGIN, "").startsWith(error.kind));
	if (start < 0 || at < 0) return {
		...error,
		rest: [],
		members: []
	};
	const beneath = lines.slice(at + 1, lines.findLastIndex(Boolean) + 1);
	const rule = beneath.findIndex((line) => GROUP_RULE.test(line));
	if (rule < 0) return {
		...error,
		rest: beneath,
		members: []
	};
	const inside = beneath.map((line) => line.replace(GROUP_MARGIN, ""));
	return {
		...error,
		rest: inside.slice(0, rule),
		members: inside.slice(rule).flatMap(memberIn)
	};
}
function memberIn(line) {
	const { kind, message = "" } = MEMBER$1.exec(line)?.groups ?? {};
	return kind ? [{
		kind,
		message
	}] : [];
}
function framesIn(text) {
	const lines = linesOf$1(text);
	const last = lines.slice(Math.max(0, lines.findLastIndex((line) => HEADING.test(line))));
	const python = last.flatMap((line, index) => {
		const beneath = last[index + 1] ?? "";
		const code = /^ {4}/.test(beneath) && !PYTHON_FRAME.test(beneath) ? beneath.trim() : void 0;
		return frameIn(line, PYTHON_FRAME).map((frame) => ({
			...frame,
			code
		}));
	});
	if (python.length > 0) return python.reverse();
	return lines.flatMap((line) => OTHER_FRAMES.flatMap((pattern) => frameIn(line, pattern)).slice(0, 1));
}
function frameIn(text, pattern) {
	const { file, line } = pattern.exec(text)?.groups ?? {};
	return file ? [{
		file,
		line: Number(line)
	}] : [];
}
// src/answer/parts.ts
const WORKSPACE = /^(?:\/sandbox\/(?:work|build)\/|\.\/)/;
const RUNTIME = /^(?:node:|\/sandbox\/lib\/|<frozen |REPL\d)/;
const ENDED_WELL = {
	status: "ok",
	error: void 0,
	signal: void 0
};
function stepsOf$1(run, { steps }) {
	const [stdout, stderr] = [cutter(run.stdout), cutter(run.stderr)];
	return run.steps.map((result, step) => {
		const { status, exitCode, error, stdoutBytes, stderrBytes } = result;
		const [out, err] = [stdout(stdoutBytes), stderr(stderrBytes)];
		const isLast = step === run.steps.length - 1;
		return {
			step,
			language: steps[step]?.language,
			stdout: out.text,
			stderr: err.whole || !isLast ? err.text : `${err.text}\n${run.stderr.tail ?? ""}`,
			whole: out.whole,
			status,
			error,
			signal: status === "failed" && exitCode === null ? run.signal ?? void 0 : void 0
		};
	});
}
function partsOf$2(run, request) {
	return stepsOf$1(run, request).flatMap((part) => statementsOf$2(part, run.steps[part.step]?.statements));
}
function statementsOf$2(step, statements = []) {
	const [stdout, stderr] = [cutter({ head: step.stdout }), cutter({ head: step.stderr })];
	const byLine = new Map();
	for (const { line, error, stdoutBytes, stderrBytes } of statements) {
		const [out, err] = [stdout(stdoutBytes), stderr(stderrBytes)];
		const part = byLine.get(line) ?? {
			...step,
			line,
			stdout: "",
			stderr: "",
			...ENDED_WELL
		};
		const ending = error ? {
			status: "failed",
			error
		} : {};
		byLine.set(line, {
			...part,
			stdout: part.stdout + out.text,
			stderr: part.stderr + err.text,
			whole: out.whole,
			...ending
		});
	}
	const parts = [...byLine.values()];
	const rest = {
		...step,
		stdout: stdout(1e400).text,
		stderr: stderr(1e400).text
	};
	const last = parts.at(-1);
	if (!last || rest.stdout !== "" || rest.stderr !== "") return [...parts, rest];
	const isExplained = step.status === "failed" && !step.signal && parts.some(({ error }) => error);
	const { status, error, signal } = step;
	return isExplained ? parts : parts.with(-1, {
		...last,
		status,
		error,
		signal
	});
}
function cutter({ text, head = "" }) {
	const all = Buffer.from(text ?? head);
	let end = 0;
	return (bytes) => {
		const piece = all.subarray(end, end += bytes);
		return {
			text: piece.toString(),
			whole: piece.length === bytes
		};
	};
}
function originOf({ stderr }, { files }) {
	const frames = framesIn(stderr).filter(({ file }) => !RUNTIME.test(file));
	const asOwn = (frame) => {
		const file = frame.file.replace(WORKSPACE, "");
		return files.some(({ path }) => file === path || file.startsWith(`${path}.`)) ? [{
			...frame,
			file
		}] : [];
	};
	return {
		frames,
		own: frames.flatMap(asOwn),
		isInSnippet: !frames[0] || asOwn(frames[0]).length > 0
	};
}
// src/answer/match/crash.ts
const NOTICES = [
	["SIGSEGV", "segmentation fault"],
	["SIGABRT", "aborted|abort trap|abort|iot instruction"],
	["SIGFPE", "floating point exception"],
	["SIGILL", "illegal (?:hardware )?instruction"],
	["SIGBUS", "bus error"],
	["SIGTRAP", "trace/breakpoint trap|trace trap"]
];
const BEFORE$1 = String.raw`^(?:zsh: |\[\d+\] +\d+ |\S+: line \d+: +\d+ )?`;
const AFTER$1 = String.raw`(?:: \d+| +\(core dumped\))?(?:$|  +\S| \.?/)`;
const PATTERNS = NOTICES.map(([signal, words]) => ({
	signal,
	pattern: new RegExp(`${BEFORE$1}(?:${words})${AFTER$1}|\\b(?:by signal|signal:) \\W?(?:\\d+[:,] )?${signal}\\b`, "i")
}));
const LINE_CHARS$6 = 300;
function crashIn(lines) {
	for (const line of lines.toReversed()) {
		const notice = line.slice(0, LINE_CHARS$6).trim();
		const found = PATTERNS.find(({ pattern }) => pattern.test(notice));
		if (found) return {
			signal: found.signal,
			notice
		};
	}
}
// src/answer/match/lines.ts
const TRACEBACK_START = /^(Traceback \(most recent|\w+ +Traceback \(most recent| {2}File "|\s*Cell In ?\[)/;
const TRACEBACK_END = /^[A-Za-z_][\w.]*(: |:?$)/;
const DECORATION = /^\s+at \S|^\s+from \S+:\d+:in |^(?:Uncaught|Thrown):$|^-{75}$/;
const PLACE$1 = /(?<![^\s"'(])(?:[^\s"'(]*\.(?:py|[cm]?[jt]s|rb|php|p[lm]|lua|sh|c|cpp|cc|go|rs|java)(?::|"?[:,]? (?:on )?line )|\/\S+ on line )(\d+)(?::\d+)?/g;
const SPEAKER = /^-?(?:ba|z)?sh: (?:line \d+: )?|^\(node:\d+\) /;
const PHP_LOG = /^PHP (\w+:) +/;
const GAP$1 = /^\s*(?:\.{3}|…|\[\.{3}\])$/;
const LINE_CHARS$5 = 1e3;
function comparableLines(text) {
	const lines = text.replace(/\x1b\[[\d;]{0,64}m/g, "").replace(/\bat 0x[\da-f]{6,16}\b/gi, "at 0x…").split("\n").map((line) => line.trimEnd());
	return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}
function withoutFrames(lines) {
	let inside = false;
	return lines.flatMap((line) => {
		inside = TRACEBACK_START.test(line) || inside && !TRACEBACK_END.test(line);
		return inside || line === "" || DECORATION.test(line) ? [] : [line.replace(/^Uncaught:? /, "")];
	});
}
function withoutPlaces(line, andNumbers = true) {
	if (!/[:‘]| line /.test(line)) return line;
	return withPlainQuotes(line.slice(0, LINE_CHARS$5)).replace(SPEAKER, "").replace(PHP_LOG, "$1 ").replace(PLACE$1, andNumbers ? "…" : "…$1") + line.slice(LINE_CHARS$5);
}
function withPlainQuotes(text) {
	return text.replace(/[‘’]/g, "'");
}
function isInterleaving(lines, stdout, stderr, asInStderr) {
	let [out, err] = [0, 0];
	for (const line of lines) if (isSameLine(line, stdout[out])) out++;
	else if ((err = stderr.indexOf(asInStderr(line), err) + 1) === 0) return false;
	return out === stdout.length;
}
function isAbridgement(lines, stdout) {
	const gap = lines.findIndex((line) => GAP$1.test(line));
	if (gap < 0 || lines.length === 1 || lines.length > stdout.length) return false;
	const shift = stdout.length - lines.length;
	return lines.every((line, index) => index === gap || isSameLine(line, stdout[index < gap ? index : index + shift]));
}
function isAmong(some, lines) {
	let after = 0;
	return some.every((line) => line === "" || (after = lines.indexOf(line, after) + 1) > 0);
}
function isSameLine(claimed, printed) {
	if (claimed === printed || !printed?.includes("	")) return claimed === printed;
	return claimed === printed.split("	").reduce((line, cell) => line.padEnd(line.length + 8 - line.length % 8) + cell);
}
// src/answer/match/pasted.ts
const PROMPT = /^(?:\(\S+\) )?(?:(?:PS )?[A-Z]:\\[^>]*>|[\w.-]+@[\w.-]+[: ][^$%]*[$%]|[$%❯])(?:$| ?[A-Za-z./])/;
const ABOVE = [
	PROMPT,
	/^"?(?:\/|[A-Z]:\\)\S*(?:python|node|ruby|php|java)[\d.]*(?:\.exe)?"? \S/,
	/^ *(?:Compiling \S+ v\d|Finished \S+ .*target\(s\)|Running `)/,
	/^ruby \d\S+ \(\d{4}-|^\[Running\] |^=+ RESTART: |^> Task :|^> \S+@\d\S* \w|^> node /,
	/^(?:\w+ \w+ compiler|Program) returned: \d+$|^Program stdout$/
];
const BENEATH = [/^Process finished with exit code \d+$|^Program exited\b|^\[Done\] exited|^\[Finished in |^exit status \d+$/, /^BUILD SUCCESSFUL|^\d+ actionable task|^Press any key|^>>>$/];
const PLAYGROUNDS_MARK = /^\[LOG\]: /;
const ARROW$1 = /(?<=\S) {1,80}<-{2,9} .*/;
const [HASH$1, SLASHES_OR_HASH] = [/(?<=\S) {1,80}# .*/, /(?<=\S) {1,80}(?:\/\/|#) .*/];
const COMMENTS = {
	python: HASH$1,
	ruby: HASH$1,
	javascript: SLASHES_OR_HASH
};
const POINTER$1 = /^\s*\^+-+ [a-z]/;
const COMMENT$1 = /^(?:#|\/\/) /;
const SYMPTOM = /raise|throw|hang|crash|fault|error|fail|exception/i;
const ERROR = /^[\w.]+(?:Error|Exception)\b/;
const LINE_CHARS$4 = 400;
function withoutRunner(lines) {
	const isOwn = (patterns, line) => line !== "" && !patterns.some((pattern) => pattern.test(line.slice(0, LINE_CHARS$4)));
	const isBarePrompt = (line) => /[>$%❯]$/.test(line) && PROMPT.test(line.slice(0, LINE_CHARS$4));
	const first = lines.findIndex((line) => isOwn(ABOVE, line));
	const last = lines.findLastIndex((line) => isOwn(BENEATH, line) && !isBarePrompt(line));
	return first < 0 ? [] : lines.slice(first, last + 1).map((line) => line.replace(PLAYGROUNDS_MARK, ""));
}
function withoutNotes(lines, session = "") {
	if (!Object.hasOwn(COMMENTS, session)) return lines;
	return lines.filter((line, index) => {
		const [above, beneath] = [lines[index - 1], lines[index + 1]];
		return !(above === "" && beneath !== void 0 && COMMENT$1.test(line) && !SYMPTOM.test(line)) && !POINTER$1.test(line.slice(0, LINE_CHARS$4)) && !(line === "..." && ERROR.test(beneath ?? ""));
	});
}
function withoutRemarks$1(lines, session = "") {
	const comment = Object.hasOwn(COMMENTS, session) ? COMMENTS[session] : void 0;
	return lines.map((line) => (comment ? line.replace(comment, "") : line).replace(ARROW$1, ""));
}
// src/answer/match/site.ts
const POINTER = /^(?:>|-+> *\d+)(?: +\d+ \|)?\s+/;
const STATEMENT_LINES$1 = 20;
const NAMED$1 = /'[^']*'|"[^"]*"|\d+/g;
function isFromElsewhere(claimed, part, request) {
	const code = new Set(request.files.flatMap(({ text }) => text.split("\n").map((line) => line.trim())));
	const theirs = [...framesIn(claimed).map((frame) => frame.code ?? ""), ...pointedAt(claimed)].find((line) => line !== "" && code.has(line));
	const { own } = originOf(part, request);
	if (theirs === void 0 || own.length === 0) return false;
	return !own.some(({ file, line }) => {
		return statementAt((request.files.find(({ path }) => file.startsWith(path))?.text ?? "").split("\n"), line - 1).includes(theirs);
	});
}
function pointedAt(text) {
	const lines = text.split("\n").map((line) => line.trim());
	const isPointed = (line, index) => POINTER.test(line) || /^(?:\^+$|AssertionError\b)/.test(lines[index + 1] ?? "");
	return lines.filter(isPointed).map((line) => line.replace(POINTER, "")).reverse();
}
function statementAt(lines, index) {
	const goesOn = (at) => /[([,\\]\s*$/.test(lines[at] ?? "") || /^\s*[).\]]/.test(lines[at + 1] ?? "");
	let [first, last] = [index, index];
	while (index - first < STATEMENT_LINES$1 && goesOn(first - 1)) first--;
	while (last - index < STATEMENT_LINES$1 && goesOn(last)) last++;
	return lines.slice(Math.max(0, first), last + 1).map((line) => line.trim());
}
function isReworded(claimed, theirs, part) {
	const [code, ours] = [claimed, part.stderr].map((text) => framesIn(text)[0]?.code);
	const named = theirs.message.match(NAMED$1) ?? [];
	const isAboutSame = named.length > 0 && named.every((word) => part.error?.message.includes(word));
	return code !== void 0 && code === ours && !/\b(?:raise|assert)\b/.test(code) && isAboutSame;
}
// src/answer/match/types.ts
function isInDoubt({ match }) {
	return match === "circumstance" || match === "display" || match === "too-long";
}
function agrees({ match }) {
	return match === "same" || match === "close";
}
// src/answer/match/error.ts
const VAGUE_KIND = /^(error|die)$/i;
const SAYS_NOTHING = /^[\s^~|-]*$|^\s*(?:at |\d+: )/;
const VALUES = /^\s*(?:left|right): |^\S{1,200} !==? \S+$/;
const TELLING_CHARS = 16;
const OLD_WORDING = /Cannot read property ('[^']*') of (undefined|null)/;
const NO_SUCH_MEMBER = /is not a (?:function|constructor)|^module '.*' has no attribute/;
const PYTEST_MARK = /^E {3}/;
const CATCHES = /^[ \t]{0,80}(?:except|rescue)\b|\bcatch ?[({]/m;
const BEST_FIRST = [
	"same",
	"close",
	"same-kind",
	"elsewhere"
];
function compareError(claim, observed) {
	const lines = comparableLines(claim.text);
	const theirs = exceptionIn(claim.text, observed.language);
	const found = theirs ? compareKnown(claim, theirs, observed) : compareUnknown(lines, observed);
	if (found.match === "different" && !found.part) return {
		...found,
		match: whenCaught(claim, theirs, observed)
	};
	const rest = theirs && claim.stance === "expected" ? goesOnWith(lines, found.claimed) : void 0;
	return rest === void 0 || isPrinted(rest, observed) ? found : missed(rest, observed);
}
function whenCaught({ from, stance }, theirs, { files, stdout, stderr }) {
	if (stance === "expected" || !files.some(({ text }) => CATCHES.test(text))) return "different";
	const [message, lines] = [inTodaysWords(theirs?.message ?? ""), [...stdout, ...stderr]];
	if (message.length >= TELLING_CHARS) return lines.some((line) => line.endsWith(message)) ? "close" : "different";
	return from !== void 0 && lines.length > 0 ? "display" : "different";
}
function goesOnWith([first, ...rest], error) {
	return first === error ? withoutRunner(rest).findLast((line) => /^\w/.test(line)) : void 0;
}
function compareKnown(claim, theirs, observed) {
	const claimed = errorLine(theirs);
	const hung = observed.parts.find(({ status }) => status === "timeout");
	if (hung && theirs.kind === "KeyboardInterrupt") return {
		match: "same",
		claimed,
		found: claimed,
		part: hung
	};
	const [best] = observed.parts.flatMap((part) => {
		const ours = exceptionOf(part);
		return ours && lastName(ours.kind) === lastName(theirs.kind) ? compareAlike(claim, theirs, ours, part, observed) : [];
	}).sort((a, b) => BEST_FIRST.indexOf(a.match) - BEST_FIRST.indexOf(b.match));
	if (best && (agrees(best) || !VAGUE_KIND.test(theirs.kind))) return best;
	return isPrinted(claimed, observed) ? {
		match: "same",
		claimed,
		found: claimed
	} : missed(claimed, observed);
}
function exceptionOf({ stderr, language, error }) {
	const shown = exceptionIn(stderr, language);
	return error && shown?.kind !== error.kind ? {
		...error,
		rest: [],
		members: []
	} : shown;
}
function compareAlike(claim, theirs, ours, part, observed) {
	const [claimed, found] = [errorLine(theirs), errorLine({
		...ours,
		kind: theirs.kind
	})];
	const other = {
		match: "same-kind",
		claimed,
		found: errorLine(ours),
		part
	};
	if (isFromElsewhere(claim.text, part, observed)) return {
		...other,
		match: "elsewhere"
	};
	const isAbsent = NO_SUCH_MEMBER.test(ours.message) && originOf(part, observed).isInSnippet;
	if (claim.stance === "expected" && isAbsent && theirs.message === "") return other;
	const isClose = (claim.from !== void 0 || !claim.text.trim().includes("\n")) && namesPartOf(theirs, ours, claim) || isReworded(claim.text, theirs, part);
	if (!isSameOrCut(claimed, found)) return isClose ? {
		...other,
		match: "close"
	} : other;
	const details = [[theirs, ours].map(({ members }) => members.map(errorLine).sort().join(", ")), [claim.text, part.stderr].map(valuesIn)].find(([a = "", b = ""]) => a !== "" && b !== "" && !b.includes(a) && !a.includes(b));
	return details ? {
		...other,
		claimed: details[0] ?? "",
		found: details[1] ?? ""
	} : {
		...other,
		match: "same"
	};
}
function namesPartOf({ message }, ours, { from }) {
	return message === "" || from !== void 0 && ours.message.includes(message);
}
function valuesIn(text) {
	return comparableLines(text).flatMap((line) => VALUES.test(line) ? [line.trim()] : []).join(", ");
}
function compareUnknown(all, observed) {
	const crash = crashIn(all);
	const lines = withoutRunner(all).filter((line) => line.trim() !== crash?.notice);
	const words = lines.findLast((line) => !SAYS_NOTHING.test(line))?.trim() ?? "";
	const claimed = crash && (crash.signal !== "SIGABRT" || words === "") ? crash.notice : words;
	const isShown = crash ? crash.signal === observed.signal && (claimed === crash.notice || isPrinted(claimed, observed)) : isPrinted(claimed, observed);
	const failed = observed.parts.find(({ status }) => status !== "ok");
	if (isShown) return {
		match: "same",
		claimed,
		found: claimed,
		part: failed
	};
	const part = crash ? void 0 : observed.parts.find((one) => lines.length === 0 ? couldBeMeant(one, observed) : one.error && isQuoted(one.error, lines, words));
	return part?.error ? {
		match: "close",
		claimed,
		found: errorLine(part.error),
		part
	} : missed(claimed, observed);
}
function couldBeMeant(part, observed) {
	if (!part.error) return false;
	return part.status === "compile-error" || part.error.kind.includes("Assertion") || !originOf(part, observed).isInSnippet || !observed.hasProject;
}
function isQuoted(error, lines, words) {
	if (lastName(words) === lastName(error.kind)) return true;
	const message = comparableLines(error.message)[0]?.replace(/ \(\d+\)$/, "") ?? "";
	const endsWithIt = (line) => line.replace(/\):?$/, "").endsWith(message);
	return words === message || message.length >= TELLING_CHARS && lines.slice(-5).some(endsWithIt) || words.length >= TELLING_CHARS && errorLine(error).includes(inTodaysWords(words));
}
function isPrinted(claimed, { stdout, stderr }) {
	if (claimed === "") return false;
	const bare = withoutPlaces(claimed);
	return stdout.some((line) => line.replace(PYTEST_MARK, "").trim() === claimed) || stderr.some((line) => withoutPlaces(line.trim()) === bare);
}
function isSameOrCut(claimed, found) {
	const start = claimed.replace(/ ?(?:\.{3}|…)$/, "");
	return claimed === found || start !== claimed && found.startsWith(start);
}
function missed(claimed, { parts, signal, stderr }) {
	const part = parts.find(({ status }) => status !== "ok");
	const found = part?.error ? errorLine(part.error) : stderr.at(-1) ?? signal ?? "";
	return {
		match: "different",
		claimed,
		found: part ? found : "",
		part
	};
}
function errorLine({ kind, message }) {
	return inTodaysWords([kind, comparableLines(message)[0]].filter(Boolean).join(": "));
}
function inTodaysWords(text) {
	return withPlainQuotes(text).replace(OLD_WORDING, "Cannot read properties of $2 (reading $1)");
}
function lastName(kind) {
	return kind.split(/\.|::/).at(-1) ?? kind;
}
// src/languages/versions.ts
const QUERY = /__version|\b(?:sys|process)\.version|RUBY_VERSION|\.version\.|_version\(\)|\b(?:show_(?:versions|runtime|config)|sys_info|environment_info)\b/;
const MENTION = /(?<![\w-])(?:[gG]et_?)?[vV]ersion(?:_info|_string)?\b|VERSION\b|\s-(?:[vV]|-version)\b/;
function asksForVersion(code) {
	return QUERY.test(code);
}
function mayAskForVersion(line) {
	return !/^\s*(?:import|from) /.test(line) && (QUERY.test(line) || MENTION.test(line));
}
// src/answer/version-lines.ts
const VERSION_WORDS = /^(v|ver|version|release|using|running|installed|library|package|is)$/;
const ANY_VERSION = /(?<![\d.])\d+\.\d[\w.+-]*/g;
const MAX_LISTED = 12;
function looksLikeNumber(version) {
	return /^\d+(\.\d+)?$/.test(version);
}
function versionExcuser(a, b, { files, steps }) {
	const [first, second] = (a.stdout.text ?? a.stdout.head ?? "").split("\n", 2);
	const banner = second && steps[0]?.language.endsWith("sh") && versionsIn(first ?? "", a).length > 0 ? 1 : 0;
	let questions = Math.max(banner, files.flatMap(({ text }) => text.split("\n").filter(mayAskForVersion)).length);
	const states = (run, { version }) => run.project?.versions.includes(version) ?? false;
	return (left, right) => {
		const others = versionsIn(right, b);
		const stated = versionsIn(left, a).find((one) => others.some((other) => one.rest === other.rest && !(states(b, one) && states(a, other))));
		return stated !== void 0 && (wordsOf$2(stated.rest).some((word) => namesOf$1(a).has(word)) || questions-- > 0);
	};
}
function versionsAskedFor(project, { files }) {
	return files.some(({ text }) => text.split("\n").some(mayAskForVersion)) ? (project?.versions ?? []).slice(0, MAX_LISTED) : [];
}
function isOtherVersion(claimed, found, versions) {
	const bare = (line) => line.replace(ANY_VERSION, "").replace(/\s+/g, "");
	return versions.some((version) => found.includes(version)) && claimed.search(ANY_VERSION) >= 0 && bare(claimed) === bare(found);
}
function versionsIn(line, run) {
	return (run.project?.versions ?? []).slice(0, MAX_LISTED).filter((version) => line.includes(version)).flatMap((version) => {
		const rest = line.replace(wholeVersion(version), "\0");
		const isLabel = (word) => VERSION_WORDS.test(word) || namesOf$1(run).has(word);
		const couldBeResult = looksLikeNumber(version) && !wordsOf$2(rest).every(isLabel);
		return rest === line || couldBeResult ? [] : [{
			version,
			rest
		}];
	});
}
function wholeVersion(version) {
	return new RegExp(String.raw`(?<![\d.])${version.replace(/[^\w]/g, "\\$&")}(?!\w|\.\d)`, "g");
}
function namesOf$1({ project }) {
	return new Set(project?.names.slice(0, MAX_LISTED).flatMap(wordsOf$2));
}
function wordsOf$2(text) {
	return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
// src/answer/differences.ts
const CUT_SHORT = [
	"timeout",
	"out-of-memory",
	"output-limit"
];
const PLACE = /\/sandbox\/project\/[^\s"'():,]*(?:", line \d+|(?::\d+){1,2}(?: \+0x[0-9a-f]+)?)?/g;
const WARNING = /\b\w{0,40}Warning: .*/g;
function differences(a, b, request) {
	const isCut = CUT_SHORT.includes(a.status);
	const sameLines = (left, right) => {
		const isVersion = versionExcuser(a, b, request);
		const isSame = (line, index) => {
			const [first, second] = [line.replace(PLACE, "\0"), right[index]?.replace(PLACE, "\0") ?? ""];
			return first === second || isVersion(first, second);
		};
		return isCut ? left.slice(0, right.length).every(isSame) : left.length === right.length && left.every(isSame);
	};
	const [left, right] = [a, b].map((run) => isCut ? startOf(run) : run.stdout.text?.split("\n"));
	const found = [];
	if (a.status !== b.status || !isCut && endingOf$1(a) !== endingOf$1(b)) found.push("ending");
	if (a.stdout.sha256 !== b.stdout.sha256 && !(left && right && sameLines(left, right))) {
		const [start, other] = [startOf(a), startOf(b)];
		const lines = Math.min(start.length, other.length);
		const [one, two] = [start.slice(0, lines), other.slice(0, lines)];
		found.push(!(left && right) && one.join() !== two.join() && sameLines(one, two) ? "unseen" : "stdout");
	}
	if (isCut) return found;
	if (a.stderr.sha256 !== b.stderr.sha256 && !sameLines(messagesOf(a, request), messagesOf(b, request))) found.push("message");
	return [...found, ...differingFiles(a, b).map((path) => `file ${path}`)];
}
function isMajor(difference) {
	return difference === "ending" || difference === "stdout";
}
function startOf({ stdout }) {
	return (stdout.text ?? stdout.head ?? "").split("\n").slice(0, -1);
}
function endingOf$1({ exitCode, signal, steps }) {
	return JSON.stringify([
		exitCode,
		signal,
		steps.flatMap(({ error }, index) => error ? [index, error.kind] : [])
	]);
}
function messagesOf(run, request) {
	return partsOf$2(run, request).flatMap((part) => {
		return comparableLines([...part.stderr.match(WARNING) ?? [], ...part.status === "ok" ? [] : failureOf(part, request)].join("\n"));
	});
}
function failureOf(part, request) {
	if (!part.error) return [part.stderr];
	const { rest = [], members = [] } = exceptionIn(part.stderr, part.language) ?? {};
	const lines = originOf(part, request).own.map(({ line }) => line);
	const errors = [part.error, ...members].map(({ kind, message }) => `${kind}: ${message}`);
	return [
		`${part.line} ${lines.join()}`,
		...errors,
		...rest
	];
}
function differingFiles(a, b) {
	const hashes = ({ files }) => new Map(files.map((file) => [file.path, file.sha256]));
	const [left, right] = [hashes(a), hashes(b)];
	const areWhole = !a.filesOmitted && !b.filesOmitted;
	return [...new Set([...left.keys(), ...right.keys()])].filter((path) => left.get(path) !== right.get(path) && (areWhole || left.has(path) && right.has(path)));
}
function describeEnding(run) {
	if (run.status !== "ok" && run.status !== "failed") return run.status.replaceAll("-", " ");
	const error = run.steps.find((step) => step.error)?.error;
	const ending = run.signal ? `signal ${run.signal}` : `exit ${run.exitCode}`;
	return error ? `${ending} with ${errorLine(error)}` : ending;
}
// src/answer/faults.ts
const STRING_OR_COMMENT = /"[^"]*"|'[^']*'|(?:#|\/\/).*/g;
const VARIABLE = /(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|:|=[^=])/g;
const NO_VARIABLE = /^(?:print|console|new|instanceof|null|undefined|None|[Tt]rue|[Ff]alse)$/;
const LINE_CHARS$3 = 500;
function believed(claims) {
	const showsOutright = claims.some((claim) => claim.stance === "actual" && !isTold(claim));
	return claims.filter((claim) => !(showsOutright && isTold(claim) && claim.stance === "actual" && claim.kind === "value"));
}
function isTold({ from }) {
	return from === "prose" || from === "title";
}
function faultsAmong(seen, wanted) {
	const wishFor = ({ claim }) => wanted.find(({ claim: wish }) => wish.line === claim.line && (wish.step ?? claim.step) === (claim.step ?? wish.step));
	const ranked = seen.map((one) => {
		const wish = wishFor(one) ?? (one === seen.at(-1) ? wanted.at(-1) : void 0);
		return one.match === "close" && wish?.match === "same" && wish.about === one.about ? {
			...one,
			match: "different"
		} : one;
	});
	const showsOutright = ranked.some(({ claim }) => !isTold(claim));
	const errors = ranked.filter((one) => one.about === "error" && (!isTold(one.claim) || !showsOutright || agrees(one)));
	return [
		ranked.filter((one) => one.claim.line !== void 0 && wishFor(one)),
		errors,
		ranked.filter(({ about }) => about !== "error")
	].find((some) => some.length > 0) ?? [];
}
function withoutAsides(all, request, own) {
	const areRemarks = !all.some((one) => one.claim.unsure === "value" && agrees(one));
	const kept = all.filter(({ claim }) => !(areRemarks && claim.unsure === "value"));
	const names = [...own.flatMap(({ kind, name }) => kind === "package" && name ? [name] : []), ...(request.repairs ?? []).flatMap((one) => one.package && one.name ? [one.name] : [])];
	const others = kept.filter(({ claim }) => !usesOnly(names, claim, request));
	return others.length > 0 ? others : kept;
}
function usesOnly(names, { step = 0, line = 0 }, { files, steps }) {
	const bare = (files.find(({ path }) => path === steps[step]?.file)?.text.split("\n")[line - 1] ?? "").slice(0, LINE_CHARS$3).replace(STRING_OR_COMMENT, "");
	const used = bare.match(VARIABLE)?.filter((name) => !NO_VARIABLE.test(name)) ?? [];
	return used.length > 0 && !/[(,[{]\s*$/.test(bare) && used.every((name) => names.includes(name));
}
function decidingOne(faults, readsClock) {
	const isSomeGone = faults.some(({ match, part }) => match === "different" && part?.status === "ok");
	const isTimeout = ({ part }) => part?.status === "timeout";
	const weighed = faults.map((one) => isSomeGone && isTimeout(one) ? {
		...one,
		match: "unreached"
	} : one);
	const isTelling = (one) => one.about === "error" && agrees(one);
	const isOpen = (one) => one.match === "unreached" || !agrees(one) && one.part !== void 0 && one.part.status !== "ok";
	const mayBeGone = ({ match, claim }) => match === "circumstance" && !readsClock && claim.kind === "value" || match === "display" && claim.unsure === "value";
	return weighed.find(isTelling) ?? weighed.find(isOpen) ?? weighed.findLast(({ match }) => match === "different") ?? weighed.findLast(mayBeGone) ?? weighed.at(-1);
}
// src/answer/match/time.ts
const HOUR_MS = 36e5;
const [ANY_ZONE_MS, SAME_ZONE_MS] = [26 * HOUR_MS, HOUR_MS];
const ASKS_THE_TIME = /(?:\b|utc|[a-z](?=Now))(?:[nN]ow|[tT]oday)\(|\bnew Date(?!\([^)])|\btime\((?:NULL|nullptr|0)?\)/;
const ABOUT_TIME = /date|time|day|week|month|year|hour|\bYYYY\b/i;
const YEAR = /\b(?:19|20)\d\d\b/;
const ISO_DATE = /\b(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/;
const MOMENT = /^(?:\d{4}-\d\d-\d\dT[\d:.]{5,12}(?:Z|[+-]\d\d:\d\d)|\w{3} \w{3} \d\d \d{4} [\d:]{8} GMT[+-]\d{4}(?: \(.*\))?)$/;
const LOCAL_DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$/;
const NO_DATE = /^invalid date$/i;
const NODES_DATE = /^(?:[\w$]+ \{[^{]{0,200}?: )?(Invalid Date|\d{4}-[\d:.T-]{18}Z)(?:$|,\s|\s\})/;
function timingOf({ files, timeZone }, projectNames) {
	const code = files.map(({ text }) => text).join("\n");
	const readsClock = projectNames.some((name) => code.includes(`${name}()`)) && ABOUT_TIME.test(code) || ASKS_THE_TIME.test(code);
	return {
		readsClock,
		slackMs: readsClock || !YEAR.test(code) ? 1e400 : timeZone ? SAME_ZONE_MS : ANY_ZONE_MS,
		timeZone: timeZone ?? "UTC"
	};
}
function areOtherDates(claimed, found, { slackMs }) {
	const [theirs = NaN, ours = NaN] = [claimed, found].map((text) => {
		const [, day, time = "00:00"] = ISO_DATE.exec(text) ?? [];
		return day && !text.includes("\n") ? Date.parse(`${day}T${time}Z`) : NaN;
	});
	return Math.abs(theirs - ours) > slackMs;
}
function asDateWritten(claimed, found, { timeZone }) {
	const [, date] = NODES_DATE.exec(found) ?? [];
	const written = claimed.replace(/^['"]|['"]$/g, "");
	if (NO_DATE.test(written) && (date === "Invalid Date" || NO_DATE.test(found.replace(/['"]/g, "")))) return claimed;
	if (date === void 0 || claimed === found) return found;
	if (MOMENT.test(written)) return Math.abs(Date.parse(written) - Date.parse(date)) < 1e3 ? claimed : date;
	if (!LOCAL_DATE.test(written)) return found;
	const local = require_core.orNothing(() => new Date(date).toLocaleString("sv", { timeZone })) ?? date;
	return local.startsWith("Invalid") ? local : local.slice(0, written.length).replace(" ", written.charAt(10));
}
// src/answer/match/value.ts
const TOKEN$1 = /(?:\bu)?(["'`])((?:\\.|(?!\1)[^\\\n])*)\1|[\p{L}\p{N}_$.]+|\S|(?<=\w)[ \t]+(?=\w)/gu;
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}"
};
const SYNONYMS = {
	True: "true",
	False: "false",
	None: "null"
};
const ESCAPES = {
	n: "\n",
	t: "	",
	r: "\r"
};
const DATE$1 = /(?<!['"])\b\d{4}-\d\d-\d\dT[\d:.]{8,12}Z/g;
const CLASS_NAME = /(?:\[Object: null prototype\]|(?<![\w$])(?!Set|Map)[A-Z][\w$]{0,80}) (?=\{)/g;
const VALUE_CHARS$2 = 1e5;
const MAX_DEPTH = 100;
function sameValue(a, b) {
	if (a.trim() === b.trim()) return true;
	const spelling = canonical(a);
	return spelling !== void 0 && spelling === canonical(b);
}
function sameWhenPrinted(a, b) {
	const isBare = (bare, quoted) => stringIn(quoted) !== void 0 && [stringIn(quoted)?.trim(), quoted.trim().slice(1, -1)].includes(bare.trim());
	const areSameStrings = stringIn(a) !== void 0 && stringIn(a) === stringIn(b);
	return sameValue(a, b) || areSameStrings || isBare(a, b) || isBare(b, a);
}
function stringIn(text) {
	const contents = text.trim().slice(0, VALUE_CHARS$2).split(/(?<=\\n["'`]) \+\n */).map((piece) => /^(["'`])((?:\\.|(?!\1)[^\\\n])*)\1$/.exec(piece)?.[2]);
	return contents.every((content) => content !== void 0) ? contents.map(unescaped).join("") : void 0;
}
function canonical(text) {
	if (text.length > VALUE_CHARS$2) return void 0;
	const open = [];
	let group = {
		opener: "",
		items: [[]]
	};
	const plain = text.trim().replace(/;$/, "").replace(DATE$1, "\"$&\"");
	for (const [token, , content] of outsideStrings(plain, CLASS_NAME).matchAll(TOKEN$1)) {
		const item = group.items.at(-1) ?? [];
		if (content !== void 0) item.push(JSON.stringify(unescaped(content)));
		else if (Object.hasOwn(CLOSERS, token)) {
			if (open.push(group) > MAX_DEPTH) return void 0;
			group = {
				opener: token,
				items: [[]]
			};
		} else if (token === CLOSERS[group.opener]) {
			const closed = written(group) + token;
			group = open.pop() ?? group;
			group.items.at(-1)?.push(closed);
		} else if (token === ",") group.items.push([]);
		else if (token.trim() !== "" || open.length === 0) item.push(Object.hasOwn(SYNONYMS, token) ? SYNONYMS[token] ?? token : token);
	}
	return [...open, group].map(written).join(" ");
}
function outsideStrings(text, unwanted) {
	return text.split(/("(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')/).map((part, index) => index % 2 === 1 ? part : part.replace(unwanted, "")).join("");
}
function written({ opener, items }) {
	const kept = items.length > (opener === "(" ? 2 : 1) && items.at(-1)?.length === 0 ? items.slice(0, -1) : items;
	return opener + (opener === "{" ? kept.map(withBareKey).sort() : kept.map((item) => item.join(" "))).join();
}
function withBareKey([key = "", ...rest]) {
	return [rest[0] === ":" ? key.replace(/^"([\w$]+)"$/, "$1") : key, ...rest].join(" ");
}
function unescaped(content) {
	return content.replace(/\\(u[\da-f]{4}|x[\da-f]{2}|[ntr\\'"`/])/gi, (_, code) => code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : ESCAPES[code] ?? code);
}
// src/answer/match/display.ts
const WORD_OR_SIGN = /[\p{L}\p{N}_.]+|[-+/<>!]/gu;
const CALLED = /\b[A-Za-z_][\w.]{0,80}(?= ?[({])/g;
const LITERAL = /^(?:[-+]?\.?\d[\w.+-]*|true|false|null|none|undefined|nan|nil|["'[].*)$/is;
const PROSE = /^[A-Za-z]+(?:,? [A-Za-z']+){2}/;
const ELLIPSIS$1 = /\.{3}|…/;
const NOT_ASCII = /[^\0-\x7f]/;
const DRAWING = /[\u2190-\u27ff]/;
const MONTH = "(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const DATE = String.raw`\b\d{4}[-/]\d\d[-/]\d\d|\b\d\d?[-/.]\d\d?[-/.]\d{4}|\b(?:[MTWFS][a-z]{2,8},? )?(?:\d\d? ${MONTH}|${MONTH} \d\d?,?) \d{4}`;
const CIRCUMSTANCE = new RegExp([
	DATE,
	/\d{1,2}:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[AP]M)?(?:Z|(?: GMT| )?[+-]\d\d:?\d\d(?: \([\w ]{1,50}\))?)?/.source,
	/\b\d{1,9}(?:\.\d{1,20})? ?(?:[mµnu]?s|seconds)\b|\b1\d{9}(?:\d{3})?\b/.source,
	/(?<![\w)])(?:[A-Z]:)?(?:[\\/][\w.-]{1,99}){2,30}/.source
].join("|"), "g");
const ONLY_DATES = /^['"]?§(?:[T, ]{1,2}§)?['"]?$/;
const INSTANCE = /^(?:<ref \*\d+> )?[\w$]+ \{/;
const FRACTION = /(?<=\d\.\d\d)\d+/g;
const SPARE_ZEROS = /(?<=\d)\.0{1,20}\b|(?<=\d\.\d{1,20})0{1,20}\b/g;
const LOG_LINES = 6;
const TEXT_CHARS = 2e4;
function unlike(claimed, found, timing) {
	if (found === "" || areOtherDates(claimed, found, timing)) return "different";
	const [theirs, ours] = [claimed.slice(0, TEXT_CHARS), found.slice(0, TEXT_CHARS)];
	const [theirForm = "", ourForm = ""] = [theirs, ours].map((text) => text.replace(CIRCUMSTANCE, "§"));
	const hasCircumstance = theirForm !== theirs;
	if (hasCircumstance && sameWhenPrinted(theirForm, ourForm)) return "circumstance";
	if (ONLY_DATES.test(theirForm) && ONLY_DATES.test(ourForm)) return "display";
	if (theirs.replace(SPARE_ZEROS, "") === ours.replace(SPARE_ZEROS, "") || isRounded(theirs, ours) || ELLIPSIS$1.test(theirs) || INSTANCE.test(ours) && !theirs.includes("{")) return "display";
	if (isLiteral(theirs) && isLiteral(ours)) return "different";
	if (theirs.split("\n").length >= LOG_LINES && hasCircumstance) return "display";
	const isDrawn = NOT_ASCII.test(theirs) && !NOT_ASCII.test(ours) || /^ {2}/m.test(theirs) && !ours.includes("\n");
	const isDrawnHere = DRAWING.test(ours) && !DRAWING.test(theirs);
	const isDescribed = PROSE.test(theirs) && isLiteral(ours);
	const isRearranged = wordsOf$1(theirs) === wordsOf$1(ours);
	return isDrawn || isDrawnHere || isDescribed || isRearranged || isWrapped(theirs, ours) || isWrapped(ours, theirs) ? "display" : "different";
}
function isLiteral(text) {
	return LITERAL.test(text);
}
function isRounded(theirs, ours) {
	return theirs.length !== ours.length && theirs.replace(FRACTION, "") === ours.replace(FRACTION, "");
}
function isWrapped(bare, wrapped) {
	const own = new Set(bare.match(CALLED));
	return wordsOf$1(bare) === wordsOf$1(wrapped.replace(CALLED, (name) => own.has(name) ? name : ""));
}
function wordsOf$1(text) {
	return (text.match(WORD_OR_SIGN) ?? []).sort().join(" ");
}
// src/answer/match/tables.ts
const FOOTER = /^(?:$|\(\d+ rows?\)$|\d+ rows? in set\b|Query OK\b|Empty set\b)/;
function rowsOfTables(lines, nullIsEmpty) {
	const kinds = lines.map((line) => isRule(line) ? "rule" : FOOTER.test(line) ? "footer" : "row");
	if (!kinds.includes("rule")) return void 0;
	const isRow = (index) => kinds[index] === "row";
	const isTitle = (index) => kinds[index + 1] === "rule" && isRow(index + 2);
	const gap = lines.some((line) => /[|│]/.test(line)) ? /[|│]/ : / {2,}/;
	return lines.filter((_, index) => isRow(index) && !isTitle(index)).map((row) => cellsOf(row, gap).map((cell) => nullIsEmpty && cell === "NULL" ? "" : cell)).map((cells) => cells.join("|"));
}
function isRule(line) {
	return /[-\u2500]{2}/.test(line) && !/[^-+|\s\u2500-\u257f]/.test(line);
}
function cellsOf(row, gap) {
	const cells = row.trim().split(gap);
	return (cells.length > 2 && cells[0] === "" && cells.at(-1) === "" ? cells.slice(1, -1) : cells).map((cell) => cell.trim());
}
// src/answer/match/output.ts
function compareOutput(claim, observed) {
	const { stdout, stderr, whole, parts, language } = observed;
	const isTranscript = claim.kind === "transcript";
	const kept = (lines) => isTranscript ? withoutFrames(lines).filter((l) => l !== "undefined") : lines;
	const all = withoutInterrupt(comparableLines(claim.text), observed);
	const [pasted = [], printed = [], err = []] = [
		all,
		stdout,
		stderr
	].map(kept);
	const bare = withoutRunner(pasted);
	const [claimed, out] = bare.length > 0 && bare.join("\n") !== pasted.join("\n") ? [bare, withoutRunner(printed)] : [pasted, printed];
	const raised = isTranscript && parts.some((part) => part.error);
	const sides = {
		claimed: claimed.join("\n"),
		found: [...out, ...raised ? err : []].join("\n")
	};
	if (claim.cut || !whole) {
		const startsAlike = !whole && sides.claimed.startsWith(sides.found) || claim.cut && sides.found.startsWith(sides.claimed);
		return {
			...sides,
			match: startsAlike ? "too-long" : "different"
		};
	}
	const ending = claim.stance === "expected" && !raised && claimed.length <= out.length ? endingOf(observed) : void 0;
	if (ending) return {
		...sides,
		match: "different",
		found: [...out, ending].join("\n")
	};
	const plain = (line) => withoutPlaces(line, claim.stance === "actual");
	const errors = claimed.length > out.length || raised ? err.map(plain) : [];
	const agrees = (lines) => isInterleaving(lines, out, errors, plain) && !(raised && lines.length === out.length);
	const texts = isTranscript && claim.stance === "actual" ? [claimed, kept(withoutNotes(all, language))] : [claimed];
	const same = sides.claimed === sides.found || texts.some((lines) => readingsOf(lines, claim, language).some(agrees)) || !raised && isAbridgement(claimed, out) || language === "php" && isTranscript && !raised && claimed.join("") === out.join("");
	if (same || raised) return {
		...sides,
		match: same ? "same" : "different"
	};
	return {
		...sides,
		match: loosely(claim, claimed, out, observed)
	};
}
function loosely({ kind, stance }, claimed, out, observed) {
	const [theirs, ours] = [claimed.join("\n"), out.join("\n")];
	if (theirs === "") return "different";
	const isValue = claimed.length === 1 || out.length === 1 || /^[\w ]*[[{(]/.test(theirs);
	const isSame = (line, index) => line.search(/\S/) === out[index]?.search(/\S/) && (sameValue(line, out[index]) || out.length > 1 && isOtherVersion(line, out[index], observed.versions));
	if (isValue && sameWhenPrinted(theirs, ours) || claimed.length === out.length && claimed.every(isSame)) return "close";
	if (observed.showsValues ? isAmong(claimed, out) : kind === "output" && stance === "actual" && `\n${ours}\n`.includes(`\n${theirs}\n`)) return "close";
	return stance === "expected" && isAmong(claimed, out) ? "display" : unlike(theirs, ours, observed.timing);
}
function withoutInterrupt(lines, { parts }) {
	return lines.at(-1) === "^C" && parts.some(({ status }) => status === "timeout") ? lines.slice(0, -1) : lines;
}
function readingsOf(lines, { stance, kind }, language) {
	const tables = language === "sql" ? rowsOfTables(lines, stance === "actual") : void 0;
	const unremarked = stance === "actual" ? withoutRemarks$1(lines, kind === "transcript" ? language : void 0) : lines;
	return tables ? [lines, tables] : [lines, unremarked];
}
function endingOf({ parts, signal }) {
	const error = parts.find((part) => part.error)?.error;
	if (error) return errorLine(error);
	return signal ?? parts.find(({ status }) => status !== "ok" && status !== "failed")?.status;
}
// src/answer/match/shown-value.ts
const SEVERAL = /^(?:(?:-?[\d.]+|true|false)(?:, |$))+$/;
const LABEL = /^\p{L}[^\n]{0,200}?(?:: | ?=>? ?| -> )(?=\S)/u;
function compareValue({ text, stance, unsure }, part, timing) {
	const claimed = tidy(text);
	const found = asDateWritten(claimed, tidy(part.stdout), timing);
	const retyped = (value) => (stringIn(value) ?? value).replaceAll(" ", "").toLowerCase();
	const mayBeSame = stance === "actual" && retyped(claimed) === retyped(found) || unsure === "value" || isAmongWords(claimed, found);
	const match = agreement(claimed, found) ?? (mayBeSame ? "display" : unlike(claimed, found, timing));
	return {
		claimed,
		found,
		match: part.whole ? match : "too-long"
	};
}
function findValue(claim, rivals, { parts, timing }) {
	const claimed = tidy(claim.text);
	const shown = parts.flatMap(valuesOf).slice(-200);
	const texts = [claimed, ...rivals.map(({ text }) => tidy(text))];
	const spokenOf = shown.findLast(({ text }) => texts.some((one) => agreement(one, text)));
	const { text: found = "", part } = spokenOf ?? shown.at(-1) ?? {};
	if (spokenOf) return {
		claimed,
		found,
		part,
		match: agreement(claimed, found) ?? "different"
	};
	if (parts.some(({ whole }) => !whole)) return {
		claimed,
		found,
		part,
		match: "too-long"
	};
	const isWithin = shown.some(({ text }) => text.includes(claimed) && claimed.length > 2 || isAmongWords(claimed, text));
	return {
		claimed,
		found,
		part,
		match: (shown.length === 1 || isLiteral(claimed) && isLiteral(found)) && !isWithin ? unlike(claimed, found, timing) : "display"
	};
}
function isAmongWords(claimed, found) {
	const words = found.split(/[,.!]?(?:\s|$)/);
	return isLiteral(claimed) && words.includes(claimed) && words.some((word) => /^\p{L}{2,}:?$/u.test(word) && !isLiteral(word));
}
function valuesOf(part) {
	const lines = comparableLines(part.stdout).filter(Boolean).slice(-200);
	return [...lines.length > 1 ? [tidy(part.stdout)] : [], ...lines].map((text) => ({
		text,
		part
	}));
}
function agreement(claimed, found) {
	if (claimed === found) return "same";
	const namesItsType = /^[A-Z]\w+$/.test(claimed) && found.startsWith(`${claimed}(`);
	const unlabelled = (text) => /^[[{('"]/.test(text) ? text : text.replace(LABEL, "");
	const spellings = [claimed, claimed.replace(/^\w+: /, "")];
	if (SEVERAL.test(claimed)) spellings.push(claimed.replaceAll(", ", " "));
	const isSame = sameWhenPrinted(claimed, unlabelled(found)) || spellings.some((one) => sameWhenPrinted(one, found));
	return namesItsType || isSame ? "close" : void 0;
}
function tidy(text) {
	return comparableLines(text).join("\n").trim();
}
// src/answer/match/compare.ts
const MAX_CLAIMS = 100;
const COMPILERS_WARNING = /^(?:\S+:\d+(?::\d+)?: )?warning(?:\[\w+\])?: /m;
const TEST_ERROR = /^E {3,80}[\w.]{1,200}(?:Error|Exception|Warning)\b/m;
const COMPILED = [
	"c",
	"cpp",
	"rust",
	"java"
];
const ASSERTION = /Assertion|ComparisonFailure|^(?:assertion|Failed)\b|^panic: assertion/;
function compareClaims(claims, parts, request, project) {
	const versions = versionsAskedFor(project, request);
	const timing = timingOf(request, project?.names ?? []);
	const usable = claims.slice(0, MAX_CLAIMS).filter(({ cut, text }) => !cut || text !== "");
	return joinedWhereUnparted(usable, parts).flatMap((claim) => {
		const ofStep = parts.filter(({ step }) => step === (claim.step ?? step));
		const own = ofStep.filter(({ line }) => line !== void 0 && line === claim.line);
		const observed = {
			...observe(own.length > 0 ? own : ofStep, request),
			versions,
			timing
		};
		const comparison = compare$1(claim, usable, observed, own.length > 0);
		const { claimed, found } = comparison;
		if (usable.length > 1 && !found.includes("\n") && isOtherVersion(claimed, found, versions) || isAboutWarnings(comparison, observed)) return [];
		const obstacle = agrees(comparison) ? void 0 : obstacleTo(claim, parts, own[0], usable);
		return [obstacle ? {
			...comparison,
			match: "unreached",
			part: obstacle
		} : comparison];
	});
}
function joinedWhereUnparted(claims, parts) {
	return claims.flatMap((claim) => {
		if (claim.kind !== "transcript" || parts.some(({ step, line }) => step === claim.step && line)) return [claim];
		const all = claims.filter(({ kind, step, stance }) => kind === claim.kind && step === claim.step && stance === claim.stance);
		return claim === all[0] ? [{
			...claim,
			text: all.map(({ text }) => text).join("")
		}] : [];
	});
}
function compare$1(claim, all, observed, isStatement) {
	const { parts } = observed;
	const part = parts.findLast(({ stdout }) => stdout !== "") ?? parts.at(-1);
	const failed = parts.find(({ status }) => status !== "ok");
	if (claim.kind === "test") return compareTest(claim, failed, observed);
	if (claim.kind === "error") {
		const found = compareError(claim, observed);
		return {
			claim,
			about: "error",
			...found,
			part: found.part ?? part
		};
	}
	if (claim.kind === "value" && isStatement && part) return {
		claim,
		about: "output",
		...compareValue(claim, part, observed.timing),
		...failed && { match: "different" },
		part: failed ?? part
	};
	if (claim.kind === "value") {
		const isRival = (other) => other.kind === "value" && other.stance !== claim.stance && other.line === claim.line;
		const found = findValue(claim, all.filter(isRival), observed);
		return {
			claim,
			about: "output",
			...found,
			...failed && !agrees(found) && {
				match: "different",
				part: failed
			}
		};
	}
	const output = {
		claim,
		about: "output",
		...compareOutput(claim, observed),
		part: failed ?? part
	};
	return !agrees(output) && (isTestLog(claim) || failed && endsInError(claim, observed)) ? {
		claim,
		about: "error",
		part: failed ?? part,
		...compareError(claim, observed)
	} : output;
}
function isTestLog({ stance, text }) {
	return stance === "actual" && TEST_ERROR.test(text);
}
function endsInError({ text, stance, kind, line }, { stdout, language }) {
	const lines = comparableLines(text);
	const isOneResult = kind === "output" || line !== void 0;
	const ending = crashIn(lines.slice(-2)) ?? (isOneResult ? errorIn(text, language) : void 0);
	return stance === "actual" && ending !== void 0 && isAmong(stdout, lines);
}
function compareTest(claim, failed, observed) {
	const logged = observed.parts.find(({ stderr }) => /^Assertion failed\b/m.test(stderr));
	if (logged && !failed) return {
		claim,
		about: "test",
		match: "different",
		claimed: "",
		found: "",
		part: logged
	};
	const found = failed?.error ? errorLine(failed.error) : "";
	const isInProject = failed && /^\/sandbox\/project\/repo\/(?!.*node_modules)/.test(originOf(failed, observed).frames[0]?.file ?? "");
	return {
		claim,
		about: "test",
		match: failed ? ASSERTION.test(found) && !isInProject ? "different" : "unreached" : "same",
		claimed: "",
		found,
		part: failed
	};
}
function obstacleTo(claim, parts, own, all) {
	const isClaimed = ({ step, line }) => line !== void 0 && all.some((other) => other.kind === "error" && other.step === step && other.line === line);
	if (own) return parts.slice(0, parts.indexOf(own)).find((part) => part.status !== "ok" && !isClaimed(part));
	const last = parts.filter(({ step }) => step === (claim.step ?? step)).at(-1);
	if (!last) return parts.at(-1);
	return last.status !== "ok" && last.line !== void 0 && last.line < (claim.line ?? 0) ? last : void 0;
}
function observe(parts, { files, steps, project }) {
	const joined = (stream) => comparableLines(parts.map((part) => part[stream]).join(""));
	const [stdout, stderr] = [joined("stdout"), joined("stderr")];
	return {
		files,
		hasProject: project !== void 0,
		parts,
		language: parts[0]?.language,
		stdout,
		stderr,
		whole: parts.every(({ whole }) => whole),
		showsValues: parts.some(({ step }) => steps[step]?.values && !steps[step].statements),
		signal: parts.find(({ signal }) => signal)?.signal ?? crashIn(stderr.slice(-2))?.signal
	};
}
function isAboutWarnings(comparison, { language = "", parts }) {
	const { kind, text } = comparison.claim;
	const isSilent = parts.every(({ status, stdout }) => status === "ok" && stdout === "");
	return kind === "output" && COMPILED.includes(language) && COMPILERS_WARNING.test(text) && isSilent && !agrees(comparison);
}
// src/answer/own-error.ts
const SIGNS$1 = [
	{
		kind: "name",
		pattern: /^NameError: (?:global )?name '(\w+)' is not defined/
	},
	{
		kind: "name",
		pattern: /^ReferenceError: ([\w$]+) is not defined/
	},
	{
		kind: "name",
		pattern: /^NameError: (?:uninitialized constant |undefined local variable or method [`'])([\w:]+)/
	},
	{
		kind: "name",
		pattern: /^error: [‘']([\w:]+)[’'] (?:undeclared|(?:was not|has not been) declared|does not name a)/
	},
	{
		kind: "name",
		pattern: /^error: [‘'](\w+)[’'] (?:is not a member of|in namespace) [‘']std/
	},
	{
		kind: "name",
		pattern: /^error: (?:undefined: |unknown type name [‘']|cannot find symbol)(\w*)/
	},
	{
		kind: "package",
		pattern: /^error\[E0433\]: .*(?:undeclared|unlinked|missing) crate[^`]*`(\w+)/
	},
	{
		kind: "name",
		pattern: /^error\[E04(?:05|12|22|25|33)\]: [^`]*`(\w+)`|^TS2(?:304|552): Cannot find name '([\w$]+)'/
	},
	{
		kind: "export",
		pattern: /^ImportError: cannot import name '?(\w+)/
	},
	{
		kind: "export",
		pattern: /^SyntaxError: .*(?:does not provide an export named|Named export) '([\w$]+)'/
	},
	{
		kind: "file",
		pattern: /Cannot find module '(\.{1,2}\/[^']*|\/sandbox\/work\/(?!node_modules)[^']*)'/
	},
	{
		kind: "package",
		pattern: /^(?:ModuleNotFound|Import)Error: No module named '?([\w.]+)/,
		anywhere: true
	},
	{
		kind: "package",
		pattern: /Cannot find (?:module|package) '([^']+)'/,
		anywhere: true
	},
	{
		kind: "package",
		pattern: /^LoadError: cannot load such file -- (\S+)|^die: Can't locate (\S+) in/,
		anywhere: true
	},
	{
		kind: "package",
		pattern: /^error: (?:(\S+): No such file|module '(\S+)' not found|package (\S+) does not exist)/
	},
	{
		kind: "package",
		pattern: /^error: (?:no required module provides package ([^\s;:]+)|package (\S+) is not in)/
	},
	{
		kind: "package",
		pattern: /^error\[E04(?:32|63)\]: [^`]*`(\w+)|^command not found: (\S+)/
	},
	{
		kind: "package",
		pattern: /Failed opening required '[^']*(vendor\/autoload)/
	},
	{
		kind: "package",
		pattern: /^TS(?:2307|7016): [^']*'([^']+)'|^TS25(?:80|82|91|93): .*`npm i --save-dev ([^`]+)`/
	},
	{
		kind: "tests",
		pattern: /^[\w.]*(?:NoTests|FixtureLookup)Error\b|^TypeError: The matcher \S+ needs/,
		anywhere: true
	},
	{
		kind: "syntax",
		pattern: /^(?:SyntaxError|IndentationError|TabError|Parse error): /
	},
	{
		kind: "file",
		pattern: /(?:No such file or directory: |ENOENT: [^']*)'([^']+)'/,
		anywhere: true
	},
	{
		kind: "input",
		pattern: /^EOFError: EOF when reading a line/
	},
	{
		kind: "network",
		pattern: /in name resolution|Network is unreachable|\b(?:EAI_AGAIN|ENOTFOUND)\b|Only URLs with a scheme in/,
		anywhere: true
	}
];
const JAVA_SYMBOL = /^ {2}symbol: +\w+ (\w+)/m;
function ownErrorsOf(request, run) {
	return partsOf$2(run, request).flatMap((part) => ownErrorOf(part, request, run) ?? []);
}
function ownErrorOf(part, request, run) {
	if (!part.error) return void 0;
	const text = `${part.error.kind}: ${part.error.message}`;
	const sign = SIGNS$1.find(({ pattern }) => pattern.test(text));
	if (!sign) return void 0;
	const { own, isInSnippet } = originOf(part, request);
	const name = sign.pattern.exec(text)?.slice(1).find(Boolean) ?? JAVA_SYMBOL.exec(part.stderr)?.[1];
	if (sign.kind === "syntax" && /\bJSON\b|regular expression/.test(text)) return void 0;
	if (sign.kind === "file" && !mentions(request, name)) return void 0;
	if (!isInSnippet && !sign.anywhere) return void 0;
	const lacking = request.repairs?.find((repair) => sign.kind === "name" && repair.name === name)?.package;
	const place = {
		step: part.step,
		line: own[0]?.line ?? part.line,
		language: part.language
	};
	if (lacking) return {
		kind: "package",
		name: lacking,
		...place
	};
	return {
		kind: sign.kind === "package" && isInSnippet && isInProject(name, run) ? "export" : sign.kind,
		name,
		...place
	};
}
function mentions({ files }, path = "") {
	const name = path.slice(path.lastIndexOf("/") + 1);
	return files.some(({ text }) => text.includes(name));
}
function isInProject(path = "", { project }) {
	const module = path.replace(/^\/node_modules\//, "");
	const isBeneath = (name) => module.startsWith(`${name}.`) || module.startsWith(`${name}/`);
	return module.startsWith("/sandbox/project/") || (project?.names.some(isBeneath) ?? false);
}
// src/answer/one-run.ts
const OWN_REASONS = {
	name: "missing-name",
	package: "missing-package",
	export: "missing-export",
	syntax: "syntax-error",
	file: "missing-input",
	input: "missing-input",
	network: "missing-input",
	tests: "tests-not-run"
};
const DEFINITION$1 = /^(?:\s|$|[#@)}\]]|\/[/*]|(?:import|from|class|export|(?:async )?(?:def|function))\b|const .*\brequire\()/;
const NO_TIME = /NaN|Invalid|undefined|null|None/;
const ONLY_RUN_WHEN_CALLED = [
	"python",
	"javascript",
	"typescript"
];
function answerOfRun(run, { request, reading }) {
	if (run.status === "setup-failed") return cannotTell$1("setup-failed");
	if (run.absent?.some(({ couldMatter }) => couldMatter)) return cannotTell$1("incomplete-tree");
	const parts = partsOf$2(run, request);
	const ownIn = (part) => part && ownErrorOf(part, request, run);
	const compared = withoutAsides(compareClaims(believed(reading?.claims ?? []), parts, request, run.project).map((comparison) => {
		return comparison.match !== "same" && ownIn(comparison.part) !== void 0 ? {
			...comparison,
			match: "unreached"
		} : comparison;
	}), request, parts.flatMap((part) => ownIn(part) ?? []));
	const { readsClock } = timingOf(request, run.project?.names ?? []);
	const wanted = compared.filter(({ claim }) => claim.stance === "expected");
	const expected = wanted.find(({ match }) => match === "different") ?? wanted.find((one) => !agrees(one)) ?? wanted.at(-1);
	const faults = faultsAmong(compared.filter(({ claim }) => claim.stance === "actual"), wanted);
	const fault = decidingOne(faults, readsClock);
	const { word, reason, failed } = decide({
		fault,
		faults,
		expected,
		parts,
		run,
		request,
		readsClock
	});
	const own = ownIn(failed);
	return {
		word,
		reason: own ? OWN_REASONS[own.kind] : reason,
		fault,
		expected,
		failed,
		own
	};
}
function decide(evidence) {
	const { fault, faults, expected, parts, run, request } = evidence;
	if (fault?.claim.unsure && !isFailure$1(fault) && faults.every(({ claim }) => claim.unsure === "stance")) return cannotTell$1("unclear-claim");
	if (fault && agrees(fault)) return { word: "reproduces" };
	if (run.steps.some(({ typesUnchecked }) => typesUnchecked)) return cannotTell$1("types-unchecked");
	if (expected?.about === "test" && expected.match === "different" && !contradictsTest(fault, request)) return { word: "reproduces" };
	const isMet = expected !== void 0 && agrees(expected);
	const isWanted = (part) => isMet && expected.about === "error" && expected.part === part;
	const open = [fault, expected].find((one) => one && !agrees(one) && isFailure$1(one) && !isWanted(one.part));
	if (open) return failure(open.part);
	if (!fault && !expected) {
		const failed = parts.find(({ status }) => status !== "ok");
		return failed && (ownErrorOf(failed, request, run) ?? isLimit(failed)) ? failure(failed) : cannotTell$1("no-claim");
	}
	if (isMet) return { word: "does-not-reproduce" };
	if (!doesAnything(request, parts)) return cannotTell$1("not-reached");
	if (fault?.match === "circumstance" && expected?.match === "different") return { word: "reproduces" };
	const doubt = doubtIn(expected ?? fault, evidence.readsClock);
	if (doubt) return cannotTell$1(doubt);
	if (expected) return fault ? cannotTell$1("other-result") : withOnlyExpectation(expected);
	return fault && isInPart(fault, faults) ? cannotTell$1("partly-same") : withNoExpectation(fault);
}
function cannotTell$1(reason) {
	return {
		word: "cannot-tell",
		reason
	};
}
function failure(failed) {
	return {
		...cannotTell$1(failed && isLimit(failed) ? "limit" : "other-error"),
		failed
	};
}
function isLimit({ status }) {
	return status !== "ok" && status !== "failed" && status !== "compile-error";
}
function isFailure$1({ match, part, about }) {
	if (match === "unreached") return true;
	if (!part || part.status === "ok") return false;
	return about === "error" || part.status !== "failed" || part.error !== void 0 || part.signal !== void 0;
}
function contradictsTest(fault, { steps }) {
	if (!fault) return false;
	const isTestFile = steps.some(({ tests }) => tests);
	if (fault.about !== "error") return !isTestFile;
	return fault.match === "elsewhere" || (fault.match === "same-kind" ? !isTestFile : /^\w+(?<!Assertion)Error\b/.test(fault.claimed));
}
function doubtIn(comparison, readsClock) {
	if (comparison?.match === "too-long") return "too-long";
	const mayBeTime = readsClock && comparison?.about === "output" && !NO_TIME.test(comparison.claimed + comparison.found);
	return comparison && (isInDoubt(comparison) || mayBeTime) ? "display-differs" : void 0;
}
function withOnlyExpectation({ about, found, part, claim }) {
	return about === "output" && found === "" && (claim.line === void 0 || part?.line !== claim.line) && claim.kind === "value" ? cannotTell$1("not-reached") : { word: "reproduces" };
}
function withNoExpectation(fault) {
	return fault?.about === "output" && fault.found === "" && fault.part?.line !== fault.claim.line ? cannotTell$1("not-reached") : { word: "does-not-reproduce" };
}
function isInPart({ claim }, faults) {
	const isRival = (other) => other.step === claim.step && other.line === claim.line;
	return faults.at(-1)?.match !== "different" || faults.some((one) => agrees(one) && isRival(one.claim));
}
function doesAnything({ files, steps }, parts) {
	if (parts.some(({ stdout, status }) => stdout !== "" || status !== "ok")) return true;
	return steps.some(({ file, language, tests, types }) => {
		const lines = files.find(({ path }) => path === file)?.text.split("\n") ?? [];
		const onlyImports = lines.every((line) => !/^(?:class|(?:async )?(?:def|function))\b/.test(line));
		return tests ?? types ?? (!ONLY_RUN_WHEN_CALLED.includes(language) || onlyImports || !lines.every((line) => DEFINITION$1.test(line)));
	});
}
// src/answer/two-runs.ts
const ACCIDENT = /^(?:(?:Name|UnboundLocal|Attribute|Import|ModuleNotFound|Syntax|Indentation|Recursion|Reference|NoMethod|Load)Error|command not found)$/;
const UNSOUND = [
	"varies",
	"not-replayed",
	"incomplete-tree"
];
const MAY_MISS_THE_FAULT = [
	"not-reached",
	"types-unchecked",
	"other-result",
	"partly-same",
	"display-differs",
	"unclear-claim",
	"other-conditions"
];
const IMPORTS = /\b(?:import|require|include|use|extern)\b|\/sandbox\/project/;
const IMPORTS_THE_PROJECT = [
	"python",
	"javascript",
	"typescript"
];
function changeBetween(first, last, found, request) {
	const unsound = [first, last].find(({ reason }) => UNSOUND.includes(reason));
	if (unsound) return cannotTell(unsound);
	if (first.reason === "setup-failed") return cannotTell(first);
	if (isWrecked(first, last, request) || isMended(last, first)) return { result: "broken" };
	if (isMended(first, last)) return { result: "fixed" };
	const varying = [first, last].find((side) => side.varying.includes("stdout"));
	const ignored = [
		...first.varying,
		...last.varying,
		"unseen"
	];
	const differ = first.word !== last.word || found.some((one) => !ignored.includes(one));
	if (!differ && found.includes("unseen")) return {
		result: "cannot-tell",
		reason: "too-long",
		about: last
	};
	if (varying && (!differ || varying.word === "cannot-tell")) return {
		result: "cannot-tell",
		reason: "varies",
		about: varying
	};
	if (!differ) return whenAlike(first, request);
	return first.own && first.own.kind !== "export" && first.own.name !== last.own?.name || first.reason === "types-unchecked" ? cannotTell(first) : { result: "changed" };
}
function cannotTell(about) {
	return {
		result: "cannot-tell",
		reason: about.reason,
		about
	};
}
function isMended(before, after) {
	if (before.word !== "reproduces" || after.word !== "does-not-reproduce") return false;
	return after.expected ? agrees(after.expected) : before.fault?.about === "error" && after.run.status === "ok";
}
function isWrecked(first, last, request) {
	const wanted = last.expected && agrees(last.expected) ? last.expected.part : void 0;
	const mayGetFurther = first.run.status !== "ok";
	const signsOf = ({ run }) => {
		const isOwn = mayGetFurther && ownErrorsOf(request, run).some(({ kind }) => kind !== "export" && kind !== "package");
		return partsOf$2(run, request).filter(({ step, line }) => step !== wanted?.step || line !== wanted.line).flatMap(({ status, signal, error }) => [
			...status === "ok" || status === "failed" ? [] : [status],
			...signal ? [signal] : [],
			...error && ACCIDENT.test(error.kind) && !isOwn ? [error.kind] : []
		]);
	};
	const before = signsOf(first);
	const isNew = signsOf(last).some((sign) => !before.includes(sign));
	return last.reason === "setup-failed" || isNew && !first.own;
}
function whenAlike(side, request) {
	if (side.word !== "cannot-tell") return { result: "unchanged" };
	if (side.failed ?? MAY_MISS_THE_FAULT.includes(side.reason)) return cannotTell(side);
	return showsProject(side.run, request) ? { result: "unchanged" } : {
		result: "cannot-tell",
		reason: "not-reached",
		about: side
	};
}
function showsProject(run, request) {
	if (!request.project) return true;
	const failed = partsOf$2(run, request).find(({ status }) => status !== "ok");
	const isAssertion = failed?.error?.kind === "AssertionError";
	if (failed?.error && !isAssertion && originOf(failed, request).isInSnippet) return false;
	const isOfProject = (text = "") => run.project?.names.some((name) => text.includes(name)) ?? true;
	const supplied = [...Object.values(request.languages ?? {}).map(({ prelude }) => prelude), ...(request.repairs ?? []).map(({ text }) => text).filter(isOfProject)];
	const isPrinting = run.stdout.bytes > 0 && !request.steps.every(({ tests }) => tests);
	return !(request.steps.every(({ language }) => IMPORTS_THE_PROJECT.includes(language)) && ![...request.files.map(({ text }) => text), ...supplied].some((text) => IMPORTS.test(text ?? ""))) && (failed !== void 0 || isPrinting || run.files.length > 0);
}
// src/answer/answer.ts
function withAnswer(receipt) {
	return {
		...receipt,
		answer: computed(receipt)
	};
}
function answerOf(receipt) {
	return receipt.answer ?? computed(receipt);
}
function computed(receipt) {
	const { result, reason, sides } = assess(receipt);
	return {
		result,
		...reason && { reason },
		runs: sides.map(({ word }) => word)
	};
}
function assess(receipt) {
	const sides = underConditions(inLightOfFirst(inLightOfLast(receipt.runs.map((run, index) => sideOf$1(run, receipt, index)))), receipt);
	const [first, last] = [sides[0], sides.at(-1)];
	if (!first || !last || first === last) return {
		result: first?.word ?? "cannot-tell",
		reason: first?.reason,
		about: first,
		sides,
		differences: []
	};
	const found = differences(first.run, last.run, receipt.request);
	return {
		...changeBetween(first, last, found, receipt.request),
		sides,
		differences: found
	};
}
function inLightOfLast(sides) {
	const last = sides.at(-1);
	if (last?.word !== "does-not-reproduce" || !last.expected) return sides;
	return sides.map((side) => {
		const { reason, fault, expected } = side;
		return reason === "display-differs" && expected && (!fault || isInDoubt(fault)) ? {
			...side,
			word: "reproduces",
			reason: void 0
		} : side;
	});
}
function inLightOfFirst(sides) {
	if (sides[0]?.word !== "reproduces") return sides;
	return sides.map((side) => side.expected?.claim.unsure && side.word === "cannot-tell" && side.fault?.part?.status === "ok" ? {
		...side,
		word: "does-not-reproduce",
		reason: void 0,
		expected: void 0
	} : side);
}
function underConditions(sides, { reading, request }) {
	const hasZone = request.timeZone?.startsWith("Etc/") === false;
	const lacks = reading?.conditions?.find(({ kind }) => kind !== "time-zone" || !hasZone);
	if (!lacks || sides.some(({ word }) => word === "reproduces")) return sides;
	return sides.map((side) => side.word === "does-not-reproduce" ? {
		...side,
		word: "cannot-tell",
		reason: "other-conditions",
		lacks
	} : side);
}
function sideOf$1(claimed, receipt, index) {
	const { witness, request } = receipt;
	const replay = witness?.runs[index];
	const run = replay ?? claimed;
	const varying = replay ? [...differences(claimed, replay, request), ...(witness.replaced ?? []).flatMap(asDifference)] : [];
	const side = {
		...answerOfRun(run, receipt),
		run,
		varying
	};
	if (witness && (!replay || replay.status === "setup-failed" && claimed.status !== "setup-failed")) return {
		run,
		varying: [],
		word: "cannot-tell",
		reason: "not-replayed"
	};
	return isSteady(side, claimed, receipt) ? side : {
		run,
		varying: side.varying,
		word: "cannot-tell",
		reason: "varies"
	};
}
function asDifference(replaced) {
	if (replaced.startsWith("files/")) return [`file ${replaced.slice(6)}`];
	return replaced === "stderr" ? ["message"] : [];
}
function isSteady(side, other, report) {
	if (side.varying.includes("ending")) return false;
	if (!side.varying.includes("stdout") && !side.varying.includes("message")) return true;
	if (answerOfRun(other, report).word !== side.word) return false;
	return [side.fault, side.expected].some((one) => one && (agrees(one) || one.about !== "output")) || !side.varying.includes("stdout") || side.reason === "no-claim" || side.own !== void 0;
}
function missesExpectation({ expected }) {
	return expected !== void 0 && !agrees(expected) && !isInDoubt(expected);
}
// src/answer/reasons.ts
const REASONS$1 = {
	"missing-name": {
		meaning: "The code uses a name that the report never defines.",
		advice: "Add its definition to the code, or its import to the language's `prelude`."
	},
	"missing-package": {
		meaning: "The code needs a package that is not installed.",
		advice: "Add `--with`, or install it in `project.setup`."
	},
	"missing-export": {
		meaning: "The code imports something that this commit of the project does not have.",
		advice: "Try the version that the report names, with `--ref`."
	},
	"missing-input": {
		meaning: "The code needs a file, an input or a host that it was not given.",
		advice: "Add the file or a `stdin` block to the report, or use `--net`."
	},
	"syntax-error": {
		meaning: "The code does not parse.",
		advice: "Mend it, or pick the right block with `--block`."
	},
	"setup-failed": {
		meaning: "The project could not be set up, so the code never ran.",
		advice: "Mend `project.setup`, or try another commit."
	},
	"incomplete-tree": {
		meaning: "A part of the project's files was left out, and could matter.",
		advice: "Make it available, as the reply says, and run again."
	},
	"types-unchecked": {
		meaning: "The report is about types, and they were not checked.",
		advice: "Have the project's setup install `typescript`."
	},
	"tests-not-run": {
		meaning: "No test ran, or one needs a fixture or a matcher that is not there.",
		advice: "Add what the test needs to the code, or have the project's setup install its test runner."
	},
	limit: {
		meaning: "A limit ended the run.",
		advice: "Raise it, as with `--timeout 60s` or `--memory 2g`."
	},
	"other-error": {
		meaning: "The code fails, but not as the report says.",
		advice: "Try the report's versions with `--ref` and `--lang`, or correct the report."
	},
	"other-result": {
		meaning: "The result is neither the reported fault nor what the report expects.",
		advice: "Read the result, and correct the expectation if it is right."
	},
	"display-differs": {
		meaning: "The output differs in ways that may be only display, time or place.",
		advice: "Compare the two by eye, or make the code print just the value that is wrong."
	},
	"partly-same": {
		meaning: "Some of the results are those of the report, and some are not.",
		advice: "Say which one is wrong, in a comment such as `# should be 5`."
	},
	"too-long": {
		meaning: "The output is too long to compare.",
		advice: "Make the code print just the value that is wrong."
	},
	"no-claim": {
		meaning: "The report does not say what the code gives, or should give.",
		advice: "Add the output beneath the code, or a comment such as `# should be 5`."
	},
	"unclear-claim": {
		meaning: "The report gives a value, and does not say whether it was seen or is wanted.",
		advice: "Say which, in a comment such as `# gives 4` or `# should be 5`."
	},
	"other-conditions": {
		meaning: "The fault does not show, but the report ties it to a command, a platform or a time zone that the run lacks.",
		advice: "Put the command in a block beneath the code, give the zone with `--tz`, or try it on that platform."
	},
	"not-reached": {
		meaning: "The code ends without showing anything of the project.",
		advice: "Make it call the project and print the result."
	},
	varies: {
		meaning: "The result varies from run to run.",
		advice: "Leave out what varies, such as the clock or an unseeded generator."
	},
	"not-replayed": {
		meaning: "The witness could not replay the run.",
		advice: "Give the witness what it lacked, and run again."
	}
};
function isReason(code) {
	return code !== void 0 && Object.hasOwn(REASONS$1, code);
}
// src/render/reply/status.ts
const STATUSES = {
	ok: {
		mark: "✅",
		tone: "good"
	},
	failed: {
		mark: "❌",
		tone: "bad"
	},
	"compile-error": {
		mark: "❌",
		tone: "bad",
		title: "Compile error"
	},
	"setup-failed": {
		mark: "🚧",
		tone: "warning",
		title: "Setup failed"
	},
	timeout: {
		mark: "⏰",
		tone: "warning",
		title: "Timed out"
	},
	"out-of-memory": {
		mark: "🛑",
		tone: "warning",
		title: "Out of memory"
	},
	"output-limit": {
		mark: "🛑",
		tone: "warning",
		title: "Output limit reached"
	},
	"process-limit": {
		mark: "🛑",
		tone: "warning",
		title: "Process limit reached"
	},
	"disk-limit": {
		mark: "🛑",
		tone: "warning",
		title: "Disk limit reached"
	}
};
function statusTitle({ status, exitCode, signal }) {
	const ending = exitCode === null ? `Killed by ${signal ?? "a signal"}` : `Exit ${exitCode}`;
	return STATUSES[status].title ?? ending;
}
function statusLine(run, mayTick) {
	const { mark, tone } = STATUSES[run.status];
	if (run.status === "ok" && !mayTick) return [strong(statusTitle(run))];
	return line`${mark} ${strong(statusTitle(run), tone)}`;
}
function toolchainNames(run) {
	return run.toolchains.map(({ title, version }) => `${title} ${version}`.trim()).join(", ");
}
function headline(run, mayTick) {
	const { wallMs, peakMemoryBytes } = run.usage;
	const usage = run.status === "setup-failed" ? [] : [duration(wallMs), peakMemoryBytes ? size(peakMemoryBytes) : ""];
	return joined$1([
		statusLine(run, mayTick),
		toolchainNames(run),
		...usage
	], " · ");
}
function limitAdvice({ status }, limits) {
	return require_core.LIMITS.filter((row) => row.status === status).map(({ name, key, unit }) => {
		const option = code(`--${name} ${unit.format(limits[key] * 2)}`);
		const [setting, ceiling] = [code(`limits.${name}`), code(`ceilings.${name}`)];
		const raise = line`Raise it with ${option} or the setting ${setting}, up to ${ceiling}.`;
		return say`It hit the ${name} limit of ${unit.format(limits[key])}. ${raise}`;
	});
}
// src/render/reply/evidence.ts
const VALUE_CHARS$1 = 80;
function deedOf({ fault, expected, failed, run }, request) {
	const comparison = expected && (!fault || fault.found === "") ? expected : fault;
	if (failed) return { part: failed };
	if (expected?.about === "test" && expected.match === "same" && fault?.about !== "output") return { passes: true };
	if (comparison) return {
		part: comparison.part,
		value: comparison.about === "output" ? comparison.found : void 0
	};
	const parts = partsOf$2(run, request);
	return {
		part: parts.find(({ status }) => status !== "ok") ?? parts.at(-1),
		value: run.stdout.text ?? run.stdout.head
	};
}
function deedsOf(first, last, request) {
	const [before, after] = [deedOf(first, request), deedOf(last, request)];
	const later = partsOf$2(last.run, request);
	const pairs = partsOf$2(first.run, request).flatMap((part) => {
		const other = later.find(({ step, line: at }) => step === part.step && at === part.line);
		return other && (other.stdout !== part.stdout || other.error?.message !== part.error?.message) && part.line !== void 0 ? [[{ part }, { part: other }]] : [];
	});
	const at = (deed) => pairs.find(([{ part }]) => part?.step === deed.part?.step && part?.line === deed.part?.line);
	return atFirstDifference(...(after.passes ?? (after.part?.status !== "ok" && at(before) === void 0) ? void 0 : at(before) ?? at(after) ?? pairs.at(-1)) ?? [before, after]);
}
function atFirstDifference(before, after) {
	const [one = [], other = []] = [before, after].map(({ part, value = part?.stdout }) => value?.trim().split("\n"));
	const at = one.findIndex((text, index) => text.replaceAll(" ", "") !== other[index]?.replaceAll(" ", ""));
	if (one.length !== other.length || at < 0) return [before, after];
	return [{
		...before,
		value: one[at]
	}, {
		...after,
		value: other[at]
	}];
}
function subjectOf(part, request) {
	const step = part && request.steps[part.step];
	const number = part?.line ?? (part?.error && originOf(part, request).own.findLast(({ file }) => file === step?.file)?.line);
	if (!step || !number) return ["the code"];
	if (request.steps.length === 1 && !step.statements) return [`line ${number}`];
	const text = request.files.find(({ path }) => path === step.file)?.text.split("\n")[number - 1];
	return text?.trim() ? [brief(text.replace(/[([{,]\s*$/, "$&…"))] : ["the code"];
}
function doing({ part, value = part?.stdout ?? "", passes }, tense, inFull = false) {
	const verb = (now, then) => tense === "now" ? now : then;
	if (passes) return [verb("passes", "passed")];
	if (!part) return [verb("does not run", "did not run")];
	const { status, error, signal } = part;
	if (status === "timeout") return [verb("hangs", "hung")];
	if (status === "compile-error") return line`${verb("does", "did")} not compile${inFull && error ? line` (${brief(error.message)})` : ""}`;
	if (signal) return line`${verb("is", "was")} killed by ${signal}`;
	if (error) {
		const hasMessage = error.message !== "" && (inFull || !/^[A-Z]/.test(error.kind));
		return line`${verb("raises", "raised")} ${brief(hasMessage ? `${error.kind}: ${error.message}` : error.kind)}`;
	}
	if (status === "failed") return [verb("fails", "failed")];
	if (status !== "ok") return line`${verb("ends", "ended")} with "${statusTitle({
		status,
		exitCode: null,
		signal: null
	})}"`;
	const [logged] = part.stderr.trim().split("\n", 1);
	if (value.trim() === "" && logged) return line`${verb("logs", "logged")} ${brief(logged)}`;
	if (value.trim() === "") return [verb("ends well and prints nothing", "ended well and printed nothing")];
	return line`${verb("gives", "gave")} ${valueOf(value)}`;
}
function claimedIn({ claimed, about }) {
	if (about === "test") return ["that its assertions hold"];
	return claimed === "" ? [about === "error" ? "an error" : "nothing"] : valueOf(claimed);
}
function isBrief(text) {
	return text.trim().length <= VALUE_CHARS$1 && !text.trim().includes("\n");
}
function valueOf(text) {
	const lines = text.trim().split("\n").length;
	return lines > 1 ? [`${lines} lines`] : [brief(text)];
}
function brief(text) {
	return code(require_core.shortened(text.trim(), VALUE_CHARS$1));
}
// src/render/reply/groups.ts
function groups(receipt) {
	const words = answerOf(receipt).runs;
	const byResult = new Map();
	receipt.runs.forEach((run, index) => {
		const { status, exitCode, signal, stdout, steps, setupLog } = run;
		const word = words[index];
		const key = JSON.stringify([
			status,
			exitCode,
			signal,
			stdout.sha256,
			steps.map(({ error }) => error),
			setupLog,
			word
		]);
		const group = byResult.get(key) ?? {
			run,
			word,
			members: []
		};
		group.members.push({
			run,
			name: variantName(receipt, index)
		});
		byResult.set(key, group);
	});
	return [...byResult.values()];
}
function namesOf({ members }) {
	return series(members.map(({ name }) => name));
}
function variantName(receipt, index) {
	const { request, runs } = receipt;
	const { label: given, commit, toolchain, workTree } = request.variants[index] ?? {};
	const label = given === "culprit" && receipt.bisect && answerOf(receipt).runs[index] !== "reproduces" ? "commit" : given;
	const ref = label && label !== commit ? code(label) : commit ? identifier(shortSha(commit)) : workTree && "the work tree";
	const found = runs[index]?.toolchains.find(({ language }) => language === toolchain?.language);
	const version = toolchain && `${found?.title ?? toolchain.language} ${found?.version ?? toolchain.version}`;
	const versionsVary = request.variants.some((other) => other.toolchain?.version !== toolchain?.version);
	const refsVary = request.variants.some((other) => other.commit !== commit || other.label !== given);
	const name = joined$1([(refsVary || !version) && ref, (versionsVary || !refsVary) && version], " with ");
	return name.length > 0 ? name : [`run ${index + 1}`];
}
// src/render/reply/answer.ts
const TITLES$1 = {
	reproduces: {
		title: "Reproduces",
		tone: "bad"
	},
	"does-not-reproduce": {
		title: "Does not reproduce",
		tone: "good"
	},
	"cannot-tell": {
		title: "Cannot tell:",
		tone: "warning"
	},
	fixed: {
		title: "Fixed",
		tone: "good"
	},
	broken: {
		title: "Broken",
		tone: "bad"
	},
	changed: {
		title: "Changed",
		tone: "warning"
	},
	unchanged: {
		title: "Unchanged",
		tone: "neutral"
	}
};
const STANDING = {
	reproduces: " The report reproduces afterwards.",
	"does-not-reproduce": " The report does not reproduce afterwards.",
	"cannot-tell": ""
};
const LACKS$1 = {
	command: (words) => line`the report uses ${words}, which this run did not`,
	platform: (words) => line`the report is about ${words}, and this ran on Linux`,
	"time-zone": (words) => line`the report speaks of ${words}, and names no place whose time zone the run could take`
};
function evidenceFor(receipt) {
	const assessment = assess(receipt);
	const { result, reason } = receipt.answer ?? assessment;
	return assessment.result === result && assessment.reason === reason ? assessment : void 0;
}
function asksNothing(receipt) {
	const { request, reading, runs, search } = receipt;
	const [run, ...others] = runs;
	const isRepaired = request.repairs?.some(({ kind }) => kind !== "values");
	if (!run || others.length > 0 || reading?.claims.length || isRepaired || search) return false;
	const { reason } = answerOfRun(run, receipt);
	return reason === "no-claim" || reason === "limit";
}
function answerLine(receipt, view, evidence = evidenceFor(receipt)) {
	const { result: compared, reason, runs } = answerOf(receipt);
	const isAboutNow = endsAtTip(receipt) && runs.at(-1) === "reproduces";
	const result = isAboutNow ? "reproduces" : compared;
	const { title, tone } = TITLES$1[result];
	if (result === "cannot-tell") {
		const meaning = isReason(reason) ? prose(REASONS$1[reason].meaning.replace(/^./, (c) => c.toLowerCase())) : [`${reason}.`];
		return line`${strong(title, tone)} ${(evidence && whyNot(evidence, receipt)) ?? meaning}`;
	}
	const [first, last] = [evidence?.sides[0], evidence?.sides.at(-1)];
	const where = isAboutNow || runs.length === 1 ? placeOfLast(receipt, view) : scope(receipt, view);
	if (!evidence || !first || !last) return line`${strong(title, tone)}${where}.`;
	const heading = where.length > 0 ? line`${strong(title, tone)}${where}:` : strong(`${title}:`, tone);
	if (first === last || isAboutNow) return line`${heading} ${ofOneRun(last, receipt)}`;
	return line`${heading} ${result === "unchanged" ? ofBoth(last, receipt) : ofChange(evidence, first, last, receipt)}`;
}
function endsAtTip({ triage, search, bisect }) {
	return triage ?? (search !== void 0 && !bisect);
}
function isPullRequest({ request: { variants } }) {
	return variants.length === 2 && variants[0]?.label === "base" && variants[1]?.label === "head";
}
function scope(receipt, view) {
	const { runs, bisect } = receipt;
	if (bisect?.commit) {
		const commit = (bisect.firstLikeBad ? shortCommit : namedCommit)(bisect.commit, view);
		return line`${receipt.triage ? placeOfLast(receipt, view) : ""} by ${commit}${bisect.subject ? line` (${code(bisect.subject)})` : ""}`;
	}
	if (isPullRequest(receipt)) return [" by this pull request"];
	return line` from ${variantName(receipt, 0)} to ${variantName(receipt, runs.length - 1)}`;
}
function placeOfLast({ request, triage }, view) {
	const { label, commit } = request.variants.at(-1) ?? {};
	const name = triage || label === void 0 ? view.defaultBranch : label !== commit && label;
	if (commit) return line` on ${name ? code(name) : shortCommit(commit, view)}`;
	return request.project ? [" in the work tree"] : [];
}
function ofOneRun(side, { request }) {
	const { word, fault, expected } = side;
	const deed = deedOf(side, request);
	if (word === "does-not-reproduce" && expected?.about === "test") return ["its assertions hold."];
	const did = line`${subjectOf(deed.part, request)} ${doing(deed, "now")}`;
	if (word === "does-not-reproduce") {
		if (expected) return line`${did}, as expected.`;
		return fault ? line`${did}. The report shows ${claimedIn(fault)}.` : line`${did}.`;
	}
	if (expected?.about === "test" && !(fault && agrees(fault))) return line`${subjectOf(expected.part, request)} fails its assertion.`;
	const wish = expected && expected.about !== "test" ? line` Expected: ${claimedIn(expected)}.` : "";
	return line`${did}${fault ? ", as reported" : ""}.${wish}`;
}
function ofBoth(last, receipt) {
	const kinds = groups(receipt).length;
	const between = receipt.runs.length > 2 && kinds > 1 ? " A run between them differs." : "";
	if (last.word === "reproduces") return line`it reproduces on both, where ${ofOneRun(last, receipt)}${between}`;
	if (last.word === "does-not-reproduce") return line`it reproduces on neither, as ${ofOneRun(last, receipt)}${between}`;
	const deed = deedOf(last, receipt.request);
	return line`${subjectOf(deed.part, receipt.request)} ${doing(deed, "now")} on both.${between}`;
}
function ofChange({ result, differences }, first, last, receipt) {
	const { request, bisect } = receipt;
	if (last.reason === "setup-failed") return ["the project can no longer be set up."];
	const [before, after] = deedsOf(first, last, request);
	const isAlike = (inFull) => plainText(doing(before, "now", inFull)) === plainText(doing(after, "now", inFull));
	if (isAlike(true) && result === "fixed") return ["the output was wrong, and is now as expected."];
	if (isAlike(true)) return line`${otherDifference(differences)}.${STANDING[last.word]}`;
	const inFull = isAlike(false);
	const where = isPullRequest(receipt) ? "on the base" : bisect?.commit ? "before" : "at first";
	const [subject, later] = [subjectOf(before.part, request), subjectOf(after.part, request)];
	const now = line`now ${after.part?.error && plainText(later) !== plainText(subject) ? line`${later} ` : ""}${doing(after, "now", inFull)}`;
	const change = line`${subject} ${doing(before, "then", inFull)} ${where}, and ${now}`;
	const faulty = last.word === "reproduces" && subjectOf(deedOf(last, request).part, request);
	return faulty && after.part?.line && plainText(faulty) !== plainText(later) ? line`${change}. The report reproduces afterwards, at ${faulty}.` : line`${change}${againstReport$1(result, first, last)}`;
}
function againstReport$1(result, first, { word, fault, expected }) {
	const wish = expected?.about === "test" ? void 0 : expected;
	if (result === "fixed") return [wish ? ", as expected." : "."];
	const isFaulty = word === "reproduces";
	return line`${isFaulty && first.word === word ? ". It still reproduces." : isFaulty && fault ? ", as reported." : "."}${wish ? line` Expected: ${claimedIn(wish)}.` : ""}`;
}
function otherDifference(differences) {
	const file = differences.find((one) => one.startsWith("file "))?.slice(5);
	if (differences.includes("stdout")) return ["the output differs"];
	if (differences.includes("ending")) return ["it ends in another way"];
	return file === void 0 ? ["an error or a warning differs"] : line`the file ${code(file)} differs`;
}
function whyNot({ reason, about, sides }, receipt) {
	if (!about) return void 0;
	const { request } = receipt;
	const { own, fault, expected, run, lacks } = about;
	const where = sides.every((side) => side.reason === about.reason) ? "" : line` on ${variantName(receipt, sides.indexOf(about))}`;
	const deed = deedOf(about, request);
	const did = line`${subjectOf(deed.part, request)} ${doing(deed, "now", true)}${where}`;
	const name = own?.name ? [code(own.name)] : void 0;
	switch (reason) {
		case "missing-name": {
			const [project] = run.project?.names ?? [];
			const effect = project && deed.part?.stdout === "" ? `before it called ${project}` : "early";
			return name && line`the code uses ${name}, which the report never defines, so it stopped ${effect}${where}.`;
		}
		case "missing-package": return name && line`the code needs ${name}, which is not installed${where}.`;
		case "missing-export": return name && line`the code imports ${name}, which the project does not have${where}.`;
		case "setup-failed": return line`setup failed${where}.`;
		case "varies": return line`the result does not repeat${where}.`;
		case "missing-input":
		case "syntax-error":
		case "tests-not-run":
		case "limit": return line`${did}.`;
		case "other-error":
			if (fault?.match === "elsewhere") return line`${did}, but the report shows it from another line.`;
			if (fault?.about === "error" && fault.claimed === "") return line`${did}, which may not be the reported error.`;
			return fault ? line`${did}, but the report shows ${claimedIn(fault)}.` : line`${did}, which the report does not mention.`;
		case "unclear-claim": return fault && line`${did}, and the report does not say whether ${claimedIn(fault)} is what it saw or wants.`;
		case "other-conditions": return lacks && line`${did}, but ${LACKS$1[lacks.kind](code(lacks.text))}.`;
		case "other-result": return fault && expected && line`${did}. That is neither the reported ${claimedIn(fault)} nor the expected ${claimedIn(expected)}.`;
		default: return;
	}
}
// src/render/reply/details.ts
function details(receipt, view) {
	return fold("What ran, under which limits, and how to reproduce it", [...describeRequest(receipt.request, receipt.reading, view, circumstances(receipt, view)), ...reproduce(receipt, view)]);
}
function installed({ runs }) {
	return [...new Map(runs.flatMap(({ packages }) => packages ? [[JSON.stringify(packages), packages]] : [])).values()].map((packages) => line`Installed: ${packageNames(packages)}`);
}
function circumstances(receipt, view) {
	const { runs, machine, source, requestSha256 } = receipt;
	const reached = [...new Set(runs.flatMap((run) => run.network?.reached ?? []))];
	const tree = source?.clean === void 0 ? "" : source.clean ? ", clean" : ", with changes";
	const pages = [view.runUrl && link("The workflow run", view.runUrl), view.artifactUrl && link("Whole outputs and files", view.artifactUrl)];
	return [
		...installed(receipt),
		reached.length > 0 && line`Reached: ${series(reached.map(code))}`,
		...runs.map(({ tape }) => tape && line`Tape sha256 ${identifier(tape.sha256)}`),
		source?.commit !== void 0 && line`Checkout: ${fullCommit(source.commit, view)}${tree}`,
		line`Machine: ${machine.system}, ${machine.architecture}`,
		line`Protections: ${machine.protections.join(", ") || "none"}`,
		line`Request sha256 ${identifier(requestSha256)}`,
		pages.some(Boolean) && joined$1(pages, " · ")
	].filter((item) => !!item);
}
function reproduce({ request, runs }, { action, commandUrl }) {
	const program = action ? [
		"npx",
		"--yes",
		`github:${action.repository}#${action.ref}`
	] : ["echo-sandbox"];
	const url = runs.some((run) => run.tape) ? void 0 : commandUrl;
	const words = [
		...program,
		"verify",
		url ?? "receipt.json",
		...request.network ? ["--net"] : []
	];
	const from = url ? "" : line`, with ${code("receipt.json")} from the artifact`;
	return [say`Reproduce it ${request.project && (!url || request.project.network.length > 0) ? "in a clone of this repository, on Linux" : "on any Linux machine"}${from}:`, listing(shellWords(words), "sh")];
}
// node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj) if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
// src/render/format/diff.ts
const CONTEXT_LINES = 3;
const MAX_EDITS = 400;
function diffText(before, after, names) {
	if (before === after) return "";
	const markEnd = before !== "" && after !== "" && before.endsWith("\n") !== after.endsWith("\n");
	const rows = withContext$1(markedRows(linesOf(before, markEnd), linesOf(after, markEnd)));
	return require_core.revealed([...names ? [`--- ${names[0]}`, `+++ ${names[1]}`] : [], ...rows].join("\n"));
}
function linesOf(text, markEnd) {
	if (text === "") return [];
	if (text.endsWith("\n")) return text.slice(0, -1).split("\n");
	return (markEnd ? `${text} [no newline at the end]` : text).split("\n");
}
function markedRows(before, after) {
	const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
	if (changes) return changes.flatMap(({ added, removed, value }) => value.map((text) => (added ? "+" : removed ? "-" : " ") + text));
	return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
		const [old, now] = [before[index], after[index]];
		if (old === now) return [` ${old}`];
		return [...old === void 0 ? [] : [`-${old}`], ...now === void 0 ? [] : [`+${now}`]];
	}).flat();
}
function withContext$1(rows) {
	const shown = rows.map((_, index) => rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some((row) => !row.startsWith(" ")));
	return rows.flatMap((row, index) => shown[index] ? [row] : index === 0 || shown[index - 1] ? ["@@ … @@"] : []);
}
// src/render/reply/bisection.ts
function searchNotes(receipt, view) {
	const { request, search, bisect } = receipt;
	const { runs } = answerOf(receipt);
	if (!search) return [];
	const [isFaulty, wasFaulty] = [runs.at(-1), runs[0]].map((word) => word === "reproduces");
	if (bisect?.commit && isFaulty && runs[0] !== "does-not-reproduce") return [say`At the parent of ${shortCommit(bisect.commit, view)} the code fails in another way, so the fault may be older.`];
	if (bisect?.commit && isFaulty && receipt.triage) return [say`It broke in ${namedCommit(bisect.commit, view)}${bisect.subject ? line` (${code(bisect.subject)})` : ""}.`];
	if (bisect) return [];
	const { label, commit = "" } = request.variants[0] ?? {};
	return [paragraph(joined$1([
		runs.length > 1 && isFaulty && line`It has been so since at least ${label ? code(label) : shortCommit(commit, view)}.`,
		runs.length > 1 && !isFaulty && "That commit is on a branch of its own, so no one commit of the default branch is the fix.",
		runs.length === 1 && search.probes > 0 && `None of the ${counted(search.probes, "older commit")} that were tried ${wasFaulty ? "is known to work" : "reproduces it"}.`,
		runs.length === 1 && search.probes === 0 && !search.outOfTime && (hasHistory(receipt) ? "There is no older commit to try." : "So there is nothing to bisect."),
		search.outOfTime && line`The time budget ran out. Raise ${code("project.bisect-budget")} to search further.`
	].map((words) => typeof words === "string" ? prose(words) : words), " "))];
}
function hasHistory(receipt) {
	return answerOf(receipt).result !== "cannot-tell";
}
function landing({ commit, pullRequest, release }, view) {
	if (!commit || pullRequest === void 0 && release === void 0) return [];
	return [say`That commit ${joined$1([pullRequest !== void 0 && line`came with pull request ${issueLink(pullRequest, view)}`, release !== void 0 && line`was first released in ${code(release)}`], " and ")}.`];
}
function bisectionNotes(bisection, view) {
	const { commit, left, probes, skipped } = bisection;
	const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
	const broken = series(skipped.map((sha) => shortCommit(sha, view)));
	const passedOver = skipped.length > 0 ? line` Skipped, since the code could not be tried there: ${broken}.` : "";
	return [
		...!commit && left ? [say`${strong("No single commit found:", "warning")} it is ${among(left, view)}.`] : [],
		...landing(bisection, view),
		...twoChanges(bisection, view),
		...left ? [stoppedShort(left)] : [],
		say`Bisected from ${good} to ${bad} in ${counted(probes, "probe")}.${passedOver}`
	];
}
function twoChanges(bisection, view) {
	const { commit, subject, firstLikeBad, firstLikeBadSubject, badResult, left } = bisection;
	const titled = (sha, title) => line`${fullCommit(sha, view)}${title ? line` (${code(title)})` : ""}`;
	const second = firstLikeBad ? titled(firstLikeBad, firstLikeBadSubject) : left && among(left, view);
	if (!commit || !second) return [];
	const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
	return [say`${strong("A third behaviour")} lies between the ends, so two commits matter:`, ...list([line`The first commit that behaves unlike ${good} is ${titled(commit, subject)}.`, line`The first that behaves like ${bad}${badResult ? line`, which gives ${code(badResult)},` : ""} is ${second}.`])];
}
function among({ good, bad, commits }, view) {
	return line`one of ${link(counted(commits, "commit"), repositoryUrl(view, `compare/${good}...${bad}`))} after ${shortCommit(good, view)}, up to ${shortCommit(bad, view)}`;
}
function stoppedShort({ reason, good, bad }) {
	if (reason === "setup-failed") return say`On the commits between them setup fails or the code stops early, so they cannot be told apart.`;
	return say`The time budget ran out. Go on with ${code(`--bisect ${shortSha(good)}..${shortSha(bad)}`)}, or raise ${code("project.bisect-budget")} in the settings.`;
}
// src/render/reply/files.ts
const OPEN_FILES = 5;
const SHOWN_TEXTS = 10;
function producedFiles$1({ files, filesOmitted = 0, skipped = [] }, view) {
	const notCopied = fold(`${counted(skipped.length, "file")} not copied out`, list(skipped.map(({ path, reason }) => line`${code(path)}: ${reason}`)));
	const total = files.length + filesOmitted;
	if (total === 0) return notCopied;
	const rows = files.map(({ path, bytes, sha256 }) => [
		code(path),
		size(bytes),
		identifier(sha256)
	]);
	const hashes = [...rows.length > 0 ? [table([
		"File",
		"Size",
		"sha256"
	], rows)] : [], ...filesOmitted > 0 ? [say`The receipt has no room to list ${filesOmitted} of them.`] : []];
	const where = view.artifactUrl ? line`, kept in ${link("the artifact", view.artifactUrl)}` : "";
	const made = say`It made ${counted(total, "file")}${where}.`;
	if (view.surface === "terminal") return [
		made,
		...hashes,
		...notCopied
	];
	const texts = files.flatMap(({ path, text }) => text ? fold(code(path), [listing(text)]) : []);
	return [
		made,
		...total > OPEN_FILES ? fold("Their names and hashes", hashes) : hashes,
		...texts.slice(0, SHOWN_TEXTS),
		...notCopied
	];
}
// src/render/reply/output.ts
const LONG_BYTES = 4e3;
const MAX_CASES = 10;
const INPUT_CHARS = 40;
function outputText({ text, head = "", tail = "", bytes }) {
	if (text !== void 0) return text;
	return Buffer.byteLength((head + tail).replaceAll("�", "?")) >= bytes ? head + tail : `${head.replace(/\n$/, "")}\n${require_core.GAP}\n${tail}`;
}
function printed(run, request) {
	if (run.status === "setup-failed") return [];
	const stdout = cases(run, request) ?? (run.stdout.bytes > 0 ? [listing(outputText(run.stdout))] : []);
	if (run.stderr.bytes === 0) return stdout.length > 0 ? stdout : [say`It printed nothing.`];
	const stderr = listing(outputText(run.stderr));
	const isNews = run.status !== "ok" || stdout.length === 0;
	return [...stdout, ...isNews ? [say`stderr:`, stderr] : fold("stderr", [stderr])];
}
function cases({ stdout, steps: results }, { steps }) {
	if (!(steps.length > 1 && steps.every(({ file, stdin }) => stdin && file === steps[0]?.file)) || steps.length > MAX_CASES || results.length < 2 || stdout.text === void 0) return void 0;
	const bytes = Buffer.from(stdout.text);
	let end = 0;
	const texts = results.map(({ stdoutBytes }) => bytes.subarray(end, end += stdoutBytes).toString());
	if (texts.join("") !== stdout.text) return void 0;
	return results.flatMap((result, index) => {
		const input = code(require_core.shortened(steps[index]?.stdin.trim() ?? "", INPUT_CHARS));
		const title = say`Case ${index + 1}, with ${input}: ${statusTitle({
			...result,
			signal: null
		})}`;
		return texts[index] ? [title, listing(texts[index])] : [title];
	});
}
function hashLine(run, view) {
	if (run.status === "setup-failed") return [];
	const { sha256, bytes, text } = run.stdout;
	const cut = text === void 0 || view.surface === "github" && bytes > LONG_BYTES;
	const whole = view.artifactUrl && link("the whole output", view.artifactUrl);
	return [paragraph(joined$1([
		line`stdout sha256 ${identifier(sha256)}`,
		cut && size(bytes),
		cut && whole
	], " · "))];
}
// src/render/reply/hints.ts
const CURLY_QUOTE = /[‘’“”]/;
const ODD_SPACE = /[\u00a0\u2007\u202f]/;
const INVISIBLE = /^[^\n"'`#/]{0,200}[\u200b\u200e\u200f\u2060]/m;
const SYNTAX_ERROR = /syntax ?error|parse error|unrecognized (character|token)|unexpected (symbol|EOF)|not found/i;
const END_OF_INPUT = /EOFError|end of file reached|NoSuchElementException(: No line found|\s+at \S*java\.util\.Scanner)/;
const WITH_INSTALLS = /No module named|Cannot find (?:module|package)/;
const WITH_PACKAGES = [
	"python",
	"javascript",
	"typescript"
];
const PACKAGE_OF_MODULE = /^(?:@[\w.-]+\/)?\w[\w-]*(?:\.js\b)?/;
const NIL_LINE = /undefined method [`'](?:chomp|strip|split)' for nil/;
const MAIN$2 = /^(?:def|function) (main|repro|reproduce) ?\(\)/m;
const NO_DISPLAY = /Cannot load backend '\w+'|no display name and no \$DISPLAY/;
const NO_NETWORK = [
	/failure in name resolution|Name or service not known|Network is unreachable|getaddrinfo/,
	/Could not resolve host|unable to resolve host/,
	/\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b/,
	/UnknownHostException|dial (tcp|udp)|failed to lookup address/
];
const CAUGHT_NO_NETWORK = /failure in name resolution|Name or service not known|getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|UnknownHostException: /;
const HINTS = {
	curlyQuotes: (evidence) => trippedOn(CURLY_QUOTE, evidence) && prose("The code has curly quotes, as phones type them, and ran unchanged. Replace them with `\"` or `'`."),
	nonBreakingSpaces: (evidence) => trippedOn(ODD_SPACE, evidence) && prose("The code has non-breaking spaces, as web pages do, and ran unchanged. Replace them with plain spaces."),
	invisibleCharacters: (evidence) => trippedOn(INVISIBLE, evidence) && prose("The code has characters of no width, as copies from web pages do, and ran unchanged. Type those lines again."),
	endOfInput: ({ errors, source }) => (END_OF_INPUT.test(errors) || NIL_LINE.test(errors) && /\bgets\./.test(source)) && prose("The program read past the end of its input. Give it a block tagged `stdin`."),
	missingPackage({ errors, installs, own }) {
		const lacking = own.find(({ kind }) => kind === "package");
		const name = PACKAGE_OF_MODULE.exec(lacking?.name ?? "")?.[0];
		if (!lacking || !name || errors.includes(`${lacking.name}: command not found`)) return void 0;
		if (!WITH_PACKAGES.includes(lacking.language ?? "") && !WITH_INSTALLS.test(errors)) return prose("A package that the code needs is missing. Install it in `project.setup`.");
		const option = code(`--with ${installs.join(",") || name}`);
		const condition = installs.length > 0 ? "as the report does" : "if that is its package's name";
		return line`${code(name)} is not installed. Add ${option} to install it, ${condition}.`;
	},
	installLine: ({ request, errors, installs }) => installs.length > 0 && !request.packages && !request.project && !WITH_INSTALLS.test(errors) && line`The report's install line was not run. If the code needs it, add ${code(`--with ${installs.join(",")}`)}.`,
	unknownName({ request, source, own }) {
		const { name, step } = own.find(({ kind }) => kind === "name") ?? {};
		if (!name || step === void 0 || own[0]?.kind === "package") return void 0;
		const isSession = request.steps.some(({ statements }) => statements);
		const isAssigned = source.includes(`\n${name} = `) && !source.includes(`\n${name} = ${name}`);
		if (isSession && isAssigned) return void 0;
		const setting = code(`languages.${request.steps[step]?.language}.prelude`);
		return line`Define ${code(name)} in the code. An import that reports often leave out can go in ${setting}.`;
	},
	uncalledMain({ run, source }) {
		if (run.status !== "ok" || run.stdout.bytes + run.stderr.bytes > 0) return void 0;
		const name = MAIN$2.exec(source)?.[1];
		if (!name || source.split(new RegExp(`\\b${name}\\b`)).length > 2) return void 0;
		return line`Nothing calls ${code(name)}, so it did not run. Add ${code(`${name}()`)} at the end.`;
	},
	noDisplay: ({ errors }) => NO_DISPLAY.test(errors) && prose("The sandbox has no display. Without a backend of the code's own choosing, `plt.show()` saves the figure."),
	closedNetwork: ({ request, errors, printed }) => !request.network && (NO_NETWORK.some((pattern) => pattern.test(errors)) || CAUGHT_NO_NETWORK.test(printed)) && prose("The sandbox has no network, which looks like a DNS failure. `--net` opens the hosts in the `network` setting.")
};
function trippedOn(character, { run, source, errors }) {
	if (run.status === "ok" || !character.test(source)) return false;
	return run.steps.some(({ error }) => error?.kind === "NameError" && character.test(error.message)) || run.status === "compile-error" || SYNTAX_ERROR.test(errors);
}
function hints(request, runs, reading) {
	const source = request.files.map((file) => file.text).join("\n");
	const evidence = runs.filter((run) => run.status !== "setup-failed").map((run) => {
		const [errors = "", printed = ""] = [run.stderr, run.stdout].map((out) => outputText(out).slice(-8e3));
		return {
			request,
			run,
			source,
			own: ownErrorsOf(request, run),
			errors,
			printed,
			installs: reading?.installs ?? []
		};
	});
	return Object.values(HINTS).flatMap((hint) => {
		const advice = evidence.map(hint).find(Boolean);
		return advice ? [say`💡 ${strong("Hint:")} ${advice}`] : [];
	});
}
// src/render/reply/variants.ts
const CELL_CHARS = 60;
function sideBySide(receipt, view) {
	const all = groups(receipt);
	const diff = stdoutDifference(all);
	const isTold = ["fixed", "broken"].includes(answerOf(receipt).result);
	return [overview(all, receipt, view), ...isTold ? fold("How the output differs", diff) : diff];
}
function eachResult(receipt, view) {
	return groups(receipt).flatMap((group) => groupResult(group, receipt, view));
}
function overview(all, receipt, view) {
	const words = answerOf(receipt).runs;
	const rows = receipt.runs.some((run) => run.commit) ? receipt.runs.map((run, index) => ({
		run,
		word: words[index],
		name: variantName(receipt, index)
	})) : all.map((group) => ({
		...group,
		name: namesOf(group)
	}));
	const isNamedByCommit = ({ run, name }) => !!run.commit?.startsWith(plainText(name));
	const columns = Object.entries({
		Run: rows.every(isNamedByCommit) ? [] : rows.map(({ name }) => name),
		Commit: rows.map(({ run }) => run.commit ? [namedCommit(run.commit, view)] : []),
		Result: rows.map(({ run, word }) => statusLine(run, word === "does-not-reproduce")),
		Output: previews(rows.map(({ run }) => run)),
		"Against the report": rows.map(({ word = "" }) => receipt.reading?.claims.length ? [word.replaceAll("-", " ")] : [])
	}).filter(([, cells]) => cells.some((cell) => cell.length > 0));
	return table(columns.map(([title]) => title), rows.map((_, row) => columns.map(([, cells]) => cells[row] ?? [])));
}
function previews(runs) {
	const outputs = runs.map((run) => outputText(run.stdout).trimEnd().split("\n"));
	const disagreement = outputs[0]?.findIndex((text, index) => outputs.some((lines) => lines[index] !== text)) ?? 0;
	return runs.map((run, index) => {
		const lines = outputs[index] ?? [];
		const at = Math.min(Math.max(disagreement, 0), lines.length - 1);
		const stdout = `${at > 0 ? "… " : ""}${lines[at] ?? ""}${at < lines.length - 1 ? " …" : ""}`;
		const error = run.steps.find((step) => step.error)?.error;
		const stderr = error ? [error.kind, error.message].filter(Boolean).join(": ") : outputText(run.stderr).trim();
		const parts = [stdout, run.status === "ok" ? "" : stderr].map((text) => text && code(require_core.shortened(text, CELL_CHARS)));
		return parts.some(Boolean) || run.status === "setup-failed" ? joined$1(parts, " then ") : ["nothing"];
	});
}
function groupResult(group, receipt, view) {
	const { run, members } = group;
	const mayTick = group.word === "does-not-reproduce";
	const named = receipt.request.variants.some(({ toolchain }) => toolchain);
	const summary = members.length > 1 ? statusLine(run, mayTick) : headline(named ? {
		...run,
		toolchains: []
	} : run, mayTick);
	return [
		say`On ${namesOf(group)}: ${summary}`,
		...limitAdvice(run, receipt.request.limits),
		...printed(run, receipt.request),
		...hashLine(run, view),
		...producedFiles$1(run, view),
		...members.flatMap(({ run: other, name }) => fold(line`What else differs on ${code(plainText(name))}`, otherDifferences(run, other, view)))
	];
}
function otherDifferences(run, other, view) {
	const hashes = ({ files }) => JSON.stringify(files.map(({ path, sha256 }) => [path, sha256]));
	const files = other.files.length > 0 ? producedFiles$1(other, view) : [say`It made no files.`];
	return [...other.stderr.sha256 === run.stderr.sha256 ? [] : [say`stderr:`, listing(outputText(other.stderr))], ...hashes(other) === hashes(run) ? [] : files];
}
function stdoutDifference(all) {
	const [before, after, more] = all;
	if (!before || !after || more || all.every(({ run }) => isOneLine(run))) return [];
	if (all.some(({ run }) => run.stdout.bytes === 0)) return [];
	const names = [plainText(namesOf(before)), plainText(namesOf(after))];
	const diff = diffText(outputText(before.run.stdout), outputText(after.run.stdout), names);
	return diff ? [listing(diff, "diff")] : [];
}
function isOneLine({ stdout }) {
	return stdout.text !== void 0 && stdout.text.length <= CELL_CHARS && !stdout.text.trimEnd().includes("\n");
}
// src/render/reply/verdict.ts
function verdict(receipt, view, foldsDifferences = false) {
	const { witness } = receipt;
	if (!witness) return [say`This result is ${strong("not witnessed", "warning")}: no second run has checked it.`];
	const differences = receipt.runs.flatMap((run, index) => {
		const replay = witness.runs[index];
		const found = replay ? compare(run, replay, witness) : [];
		return found.length > 0 && receipt.runs.length > 1 ? [say`On ${variantName(receipt, index)}:`, ...found] : found;
	});
	const replaced = witness.replaced?.length ? [say`The first run differed in ${series(witness.replaced.map(code))}, which the verdict does not count. What is shown is the witness's.`] : [];
	return [
		verdictSentence(receipt, witness, view),
		...replaced,
		...causes(witness),
		...foldsDifferences ? fold("How the witness differs", differences) : differences
	];
}
function verdictSentence({ machine, runs }, witness, view) {
	const elsewhere = view.surface === "github" ? "another runner" : "another machine";
	const who = `a witness on ${witness.machine.id === machine.id ? "the same machine" : elsewhere}`;
	if (witness.verdict === "differs") return say`❗ ${strong("Differs:", "bad")} ${who} got another result.`;
	if (witness.verdict === "inconclusive") {
		const reason = witness.reason?.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/[^.!?]$/, "$&.");
		return say`${strong("Inconclusive:", "warning")} ${who} could not settle it. ${prose(reason ?? "")}`;
	}
	return say`${strong(runs.some((run) => run.tape && run.spending?.some((use) => use.requests > 0) !== false) ? "Confirmed against recorded answers" : "Confirmed", "good")} by ${who}.`;
}
function causes({ verdict: found, causes: named, notTried = [] }) {
	if (found !== "differs") return [];
	return [
		...named.map((cause) => say`${strong("Cause:")} ${causeSentence(cause)}`),
		...named.length === 0 ? [say`No experiment showed the cause.`] : [],
		...[...new Set(notTried.map(({ reason }) => reason))].map((reason) => {
			return say`Not tried: ${series(notTried.filter((item) => item.reason === reason).map(({ cause }) => cause))} (${prose(reason.replace(/\.$/, ""))}).`;
		})
	];
}
function compare(run, replay, witness) {
	const [ours, theirs] = [toolchainNames(run), toolchainNames(replay)];
	const [ended, replayEnded] = [statusTitle(run), statusTitle(replay)];
	const toolchains = theirs && ours !== theirs ? [say`The run had ${ours} and the witness had ${theirs}.`] : [];
	const endings = ended === replayEnded ? [] : [say`The run: ${strong(ended)}. The witness: ${strong(replayEnded)}.`];
	if (witness.verdict === "inconclusive") return [...endings, ...toolchains];
	const files = filesUnlike(run, replay);
	return [
		...endings,
		...outputDifference(run.stdout, replay.stdout),
		...toolchains,
		...fold("stderr differs, which the verdict does not count", outputDifference(run.stderr, replay.stderr)),
		...files.length > 0 ? [say`Files that differ, which the verdict does not count: ${series(files)}.`] : []
	];
}
function outputDifference(ours, theirs) {
	if (ours.sha256 === theirs.sha256) return [];
	const diff = diffText(outputText(ours), outputText(theirs), ["run", "witness"]);
	if (diff) return [listing(diff, "diff")];
	return [say`The difference is in bytes that the receipt does not hold. The witness got ${identifier(theirs.sha256)}.`];
}
function filesUnlike(run, replay) {
	return differingFiles(run, replay).map((path) => {
		const [ours, theirs] = [run, replay].map(({ files }) => files.some((file) => file.path === path));
		return ours && theirs ? [code(path)] : line`${code(path)} (only in the ${ours ? "run" : "witness"})`;
	});
}
// src/render/reply/result.ts
function result(receipt, view) {
	const { request, runs, reading, bisect, witness } = receipt;
	const only = runs.length === 1 ? runs[0] : void 0;
	const advice = hints(request, runs, reading);
	if (only && asksNothing(receipt)) return [
		...[
			...oneRun(only, receipt, view, true),
			...verdict(receipt, view),
			...shownValues(request)
		],
		...advice,
		...notes(receipt, view),
		...producedFiles$1(only, view)
	];
	const { result: word, reason } = answerOf(receipt);
	const inFull = only ? [...oneRun(only, receipt, view, word === "does-not-reproduce"), ...producedFiles$1(only, view)] : eachResult(receipt, view);
	const isAside = word === "cannot-tell" && witness?.verdict === "confirmed";
	const notSetUp = runs.findLast(({ status }) => status === "setup-failed");
	const isTold = advice.length > 0 || reason === "setup-failed" || !isReason(reason);
	const evidence = evidenceFor(receipt);
	return [
		paragraph(answerLine(receipt, view, evidence)),
		...isTold ? [] : [paragraph(prose(REASONS$1[reason].advice))],
		...notSetUp ? setupFailure$1(notSetUp) : [],
		...advice,
		...searchNotes(receipt, view),
		...bisect ? bisectionNotes(bisect, view) : [],
		...only ? againstReport(evidence) : sideBySide(receipt, view),
		...isAside ? [] : verdict(receipt, view, true),
		...notes(receipt, view),
		...fold(only ? "The result in full" : "Each result in full", [
			...inFull,
			...shownValues(request),
			...isAside ? verdict(receipt, view) : []
		])
	];
}
function oneRun(run, receipt, view, mayTick) {
	const commit = run.commit && namedCommit(run.commit, view);
	return [
		paragraph(joined$1([headline(run, mayTick), commit], " · ")),
		...limitAdvice(run, receipt.request.limits),
		...printed(run, receipt.request),
		...hashLine(run, view)
	];
}
function againstReport(evidence) {
	const { fault, expected, failed, reason } = evidence?.sides[0] ?? {};
	const differing = [fault, expected].find((one) => one?.about === "output" && !agrees(one));
	if (!differing || failed || fault && agrees(fault) || expected && agrees(expected)) return [];
	const { claimed, found, claim } = differing;
	const diff = isBrief(claimed) && isBrief(found) && (reason === void 0 || reason === "other-result") ? "" : diffText(claimed, found, [claim.stance === "actual" ? "report" : "expected", "this run"]);
	return diff ? [listing(diff, "diff")] : [];
}
// src/languages/asset.ts
const LIB = "/sandbox/lib";
function asset(name, text) {
	return {
		path: `${LIB}/${name}`,
		text
	};
}
// src/languages/plans.ts
const UNBUFFERED = ["stdbuf", "-o0"];
function operand(file) {
	return /^[-+@]/.test(file) ? `./${file}` : file;
}
function rewritten$1({ step, code }, text) {
	return text === code ? [] : [{
		path: step.file,
		text
	}];
}
function withPrelude(input, reset = "") {
	return input.prelude ? rewritten$1(input, `${input.prelude.trimEnd()}\n${reset}${input.code}`) : [];
}
function preludeFile({ prelude }, name, load) {
	if (!prelude) return {
		assets: [],
		args: []
	};
	const file = asset(name, prelude);
	return {
		assets: [file],
		args: load(file.path)
	};
}
function interpreted$1(load, before = []) {
	return (input) => {
		const { assets, args } = preludeFile(input, `prelude${(0, node_path.extname)(input.step.file)}`, load);
		return {
			run: [
				...before,
				input.program,
				...args,
				operand(input.step.file)
			],
			assets
		};
	};
}
function unitsOf({ step, code, companions }, extensions, entry) {
	const belongs = ({ path, text }) => extensions.includes((0, node_path.extname)(path)) && !entry.test(text) && !code.includes(`"${path}"`);
	return [step.file, ...companions.filter(belongs).map(({ path }) => path)].map(operand);
}
function heapMiB(memoryBytes) {
	return Math.max(16, Math.floor(memoryBytes * .75 / 2 ** 20));
}
// src/languages/find/installs.ts
function managed(cached, asdf, mise = asdf) {
	return [
		`$RUNNER_TOOL_CACHE/${cached}/*/*`,
		`~/.asdf/installs/${asdf}/*`,
		`~/.local/share/mise/installs/${mise}/*`
	];
}
function apt(name) {
	return `run: sudo apt-get install -y ${name}`;
}
// src/languages/c/row.ts
const CPP_EXTENSIONS = [
	".cpp",
	".cc",
	".cxx",
	".c++"
];
const c = {
	name: "c",
	title: "C",
	fences: ["c"],
	extensions: [".c", ".h"],
	fileFor: () => "main.c",
	hello: "#include <stdio.h>\nint main(void) { puts(\"ok\"); }",
	tool: {
		title: "GCC",
		commands: ["gcc"],
		brings: ["cc"],
		version: { args: ["-dumpfullversion"] },
		setup: apt("gcc")
	},
	plan: native([".c"], []),
	takesImports: true,
	isCompiled: true,
	learner: async () => (await Promise.resolve().then(() => require("./languages-c-learn-learner.js"))).cLearner
};
const cpp = {
	name: "cpp",
	title: "C++",
	fences: [
		"cpp",
		"c++",
		"cxx",
		"cc"
	],
	extensions: [...CPP_EXTENSIONS, ".hpp"],
	fileFor: () => "main.cpp",
	hello: "#include <cstdio>\nint main() { std::puts(\"ok\"); }",
	tool: {
		title: "G++",
		commands: ["g++"],
		brings: ["c++"],
		version: { args: ["-dumpfullversion"] },
		setup: apt("g++")
	},
	plan: native(CPP_EXTENSIONS, ["-std=gnu++20"]),
	takesImports: true,
	isCompiled: true,
	learner: async () => (await Promise.resolve().then(() => require("./languages-c-learn-learner.js"))).cLearner
};
function native(extensions, flags) {
	return (input) => {
		const { assets, args } = preludeFile({ prelude: [input.prelude, ...input.imports.map(ifPresent)].filter(Boolean).join("\n") }, "prelude.h", (path) => ["-include", path]);
		const units = unitsOf(input, extensions, /\bmain\s*\(/);
		return {
			compile: [
				input.program,
				...flags,
				...args,
				"-I.",
				"-o",
				input.binary,
				...units,
				"-pthread",
				"-lm"
			],
			run: [...UNBUFFERED, input.binary],
			assets
		};
	};
}
function ifPresent(include) {
	return include.replace(/^#\s*include\s*(<[^>\n]+>|"[^"\n]+").*/gm, "#if __has_include($1)\n$&\n#endif");
}
// src/languages/go/report.pl
var report_default = "# Runs a Go test binary. Prints a line for each test on stdout, without its timing, and the first failure on stderr.\nuse strict;\nuse warnings;\n\n$| = 1;\nopen(my $tests, '-|', shift, '-test.v', @ARGV) or die \"$!\\n\";\nmy %OUTCOMES = (PASS => 'PASSED', FAIL => 'FAILED', SKIP => 'SKIPPED');\nmy ($current, $passes, $in_log, @failed, %logs) = ('', 0, 0);\nwhile (my $line = <$tests>) {\n  $in_log = $line =~ /^\\s+\\S+\\.go:\\d+: / || ($in_log && $line =~ /^ {8}/ && $line !~ /^\\s*--- /);\n  if ($in_log) {\n    $logs{$current} .= $line;\n  } elsif ($line =~ s/=== (?:RUN|CONT|NAME|PAUSE) +(\\S*)\\n//) {\n    $current = $1;\n    print $line;\n  } elsif ($line =~ s/ *--- (PASS|FAIL|SKIP): (\\S+) \\([\\d.]+s\\)$/$OUTCOMES{$1} $2/) {\n    $passes++ if $1 eq 'PASS';\n    push @failed, $2 if $1 eq 'FAIL';\n    print $line;\n  } elsif ($line !~ /^(?:PASS|FAIL)$/) {\n    print $line;\n  }\n}\nclose $tests;\nmy $code = $? & 127 ? 128 + ($? & 127) : $? >> 8;\n\n# A panic has another code, and has printed its own trace.\nif ($code == 1 && @failed) {\n  my ($name) = ((grep { $logs{$_} } @failed), @failed);\n  print STDERR \"--- FAIL: $name\\n\", $logs{$name} // '';\n} elsif ($code == 0 && !$passes) {\n  print STDERR \"NoTestsError: no test ran\\n\";\n  $code = 1;\n}\nexit $code;\n";
// src/languages/go/go.ts
const MOST_PACKAGES = 200;
const PACKAGE$1 = /^([ \t]*package[ \t]+)\w+(?=[ \t]*(?:$|;|\/[/*]))/m;
const IMPORT$3 = /^import +(?:([\w.]+) +)?"([^"\n]{1,300})"$/;
const COMMENT_OR_STRING$4 = /\/\/.*|\/\*[^]*?(?:\*\/|$)|`[^`]*`?|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;
function planGo(input) {
	const prelude = input.prelude ? [{
		path: input.step.file.replace(/[^/]*$/, "prelude.go"),
		text: inMain(input.prelude)
	}] : [];
	const [own = "", ...others] = unitsOf(inSameFolder(input), [".go"], /^func main\(|^func Test/m);
	const units = [...others, ...prelude.map(({ path }) => path)];
	const text = inMain(input.code, importsUsed(input));
	if (input.step.tests) {
		const path = input.step.file.replace(/(_test)?(\.go)?$/, "_test.go");
		const report = asset("go-report.pl", report_default);
		return {
			compile: [
				input.program,
				"test",
				"-c",
				"-vet=off",
				"-o",
				input.binary,
				operand(path),
				...units
			],
			run: [
				"perl",
				report.path,
				input.binary
			],
			files: [{
				path,
				text: `/*line ${(0, node_path.basename)(input.step.file)}:1:1*/${text}`
			}, ...prelude],
			assets: [report]
		};
	}
	return {
		compile: [
			input.program,
			"build",
			"-o",
			input.binary,
			own,
			...units
		],
		run: [input.binary],
		files: [...rewritten$1(input, text), ...prelude]
	};
}
function inSameFolder(input) {
	return {
		...input,
		companions: input.companions.filter(({ path }) => (0, node_path.dirname)(path) === (0, node_path.dirname)(input.step.file))
	};
}
function inMain(code, imports = []) {
	const rest = ["main", ...imports].join("; ");
	return PACKAGE$1.test(code) ? code.replace(PACKAGE$1, (_, start) => start + rest) : `package ${rest}; ${code}`;
}
function importsUsed({ code, imports }) {
	const used = new Set(code.replace(COMMENT_OR_STRING$4, " ").match(/(?<![\w.])\w+(?=\.)/g));
	return imports.filter((statement) => {
		const [, alias, path] = IMPORT$3.exec(statement) ?? [];
		if (!path || code.includes(`"${path}"`)) return false;
		const folder = path.replace(/[/.]v\d+$/, "").replace(/.*\//, "");
		return alias === "." || alias === "_" || (alias ? [alias] : folder.split(/[-.]/)).some((name) => used.has(name));
	});
}
function goEnvironment({ limits, seeded }) {
	return { env: {
		GOMEMLIMIT: `${heapMiB(limits.memoryBytes)}MiB`,
		GOMAXPROCS: String(Math.ceil(limits.cpus)),
		GOTOOLCHAIN: "local",
		...seeded && { GODEBUG: "randautoseed=0" }
	} };
}
const goCache = {
	variable: "GOCACHE",
	usedBy: /\bgo +(build|run|test|vet|install)\b/,
	fill(program, sources) {
		const imports = sources.matchAll(/(?:^|\bimport|[(;])[ \t]*(?:[\w.]+[ \t]+)?"([a-z][a-z0-9]*(?:\/[a-z0-9]+)*)"/gm);
		const names = new Set(Array.from(imports, ([, name = ""]) => name).filter((name) => !name.startsWith("cmd")));
		if (names.has("testing")) names.add("testing/internal/testdeps");
		return [
			"sh",
			"-c",
			`go=$1; shift
      for name; do shift; ls "$GOROOT/src/$name"/*.go >/dev/null 2>&1 && set -- "$@" "$name"; done
      exec "$go" build runtime "$@"`,
			"sh",
			program,
			...[...names].slice(0, MOST_PACKAGES)
		];
	}
};
// src/languages/go/row.ts
const go = {
	name: "go",
	title: "Go",
	fences: ["go", "golang"],
	extensions: [".go"],
	fileFor: () => "main.go",
	hello: "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"ok\\n\") }",
	tool: {
		commands: ["go"],
		brings: ["gofmt"],
		version: { args: ["version"] },
		homes: [
			...managed("go", "go"),
			"~/.asdf/installs/golang/*/go",
			"/usr/local/go",
			"/usr/lib/go-*",
			"~/sdk/go*"
		],
		homeVariable: "GOROOT",
		setup: "uses: actions/setup-go"
	},
	plan: planGo,
	takesImports: true,
	isCompiled: true,
	environment: goEnvironment,
	cache: goCache,
	learner: async () => (await Promise.resolve().then(() => require("./languages-go-learn-learner.js"))).goLearner
};
// src/languages/java/outline.ts
const COMMENT_OR_STRING$3 = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const LANDMARK = /(?<![\w.@])(?<modifiers>(?:(?:public|abstract|final|static|sealed|non-sealed|strictfp)\s+){0,4})(?:class|@?interface|enum|record)\s+(?<name>[\p{L}_$][\p{L}\p{N}_$]*)|(?<main>\bvoid\s+main\s*\()|\bvoid\s+(?<method>[\p{L}_$][\p{L}\p{N}_$]*)\s*\(\s*\)|(?<call>\)\s*;)|(?<annotation>@[\w.]{1,80}\s{0,9}\([^()]{0,400}\))|[{};]/gu;
function blanked(code) {
	return code.replace(COMMENT_OR_STRING$3, (text) => " ".repeat(text.length));
}
function inTextOrder(types) {
	return [...types].sort(([, a], [, b]) => a.start - b.start);
}
function outlineOf$1(code) {
	const bare = blanked(code);
	const outline = {
		bare,
		methods: [],
		types: new Map()
	};
	const open = [];
	let declared;
	let after = 0;
	for (const { 0: text, groups = {}, index } of bare.matchAll(LANDMARK)) {
		if (groups.name) {
			declared = groups.name;
			outline.firstName ??= declared;
			if (open.length === 0) outline.types.set(declared, { start: index });
			if (groups.modifiers?.includes("public") && open.length === 0) outline.publicName ??= declared;
		} else if (groups.main) outline.mainName ??= open.filter(Boolean).join("$");
		else if (groups.method) {
			const owner = open.length === 0 ? "" : open.length === 1 ? open[0] : void 0;
			if (owner !== void 0) outline.methods.push({
				name: groups.method,
				head: bare.slice(after, index),
				owner
			});
		} else if (groups.call) outline.hasLooseCall ||= open.length === 0;
		else if (text === "{") {
			open.push(declared);
			declared = void 0;
		} else if (text === "}") {
			const closed = outline.types.get(open.pop() ?? "");
			if (closed && open.length === 0) closed.end = index;
		}
		if (!groups.annotation) after = index + text.length;
	}
	return outline;
}
// src/languages/java/tests.ts
const TEST$1 = /@(?:[\w.]{1,80}\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|Theory)\b/;
const JUNIT_5 = /@(?:ParameterizedTest|RepeatedTest|TestFactory|ExtendWith|RegisterExtension|Nested|TestInstance)\b/;
const JUNIT_3 = /\bextends\s{1,9}(?:junit\.framework\.)?TestCase\b/;
const OTHER_FRAMEWORK = /\borg\.(?:junit\.jupiter|testng)\b/;
const OFF = /@(?:Ignore|Disabled)\b(?:\([^()]{0,400}\))?/g;
const NEEDS_ENGINE = /@Timeout\b|@Test\s{0,9}\(/;
const [FIRST, LAST] = [/@Before(?:Class|All)\b/, /@After(?:Class|All)\b/];
const [BEFORE, AFTER] = [/@Before(?:Each|Method)?\b/, /@After(?:Each|Method)?\b/];
const MAX_METHODS = 40;
const UNSUPPORTED = "These tests need TestNG itself, which is not started here. Show one class whose tests take no arguments or options and inherit nothing, or call the code from a main method.";
function hasLooseTests({ bare, methods, types }) {
	const spans = inTextOrder(types).map(([, span]) => span);
	return [0, ...spans.map(({ end }) => end ?? bare.length)].map((end, index) => bare.slice(end, spans[index]?.start)).some((text) => TEST$1.test(text) && text.includes("{")) || methods.some(({ name, owner }) => owner === "" && name.startsWith("test"));
}
function withTestMain(given, prelude, isWrapped) {
	const code = switchedOn(given);
	const outline = outlineOf$1(code);
	const { bare } = outline;
	const isMarked = TEST$1.test(bare) || JUNIT_3.test(bare);
	if (outline.mainName !== void 0 || !(isMarked || isWrapped)) return void 0;
	const classes = isWrapped ? ["Main"] : testClassesIn(outline);
	const [owner = ""] = classes;
	const { start = 0, end } = outline.types.get(owner) ?? {};
	if (end === void 0) return void 0;
	const members = outline.methods.filter((method) => method.owner === owner);
	const tests = members.filter(({ name, head }) => isMarked ? TEST$1.test(head) : name.startsWith("test"));
	const arePlain = bare.split(TEST$1).length === tests.length + 1 && !outline.types.has(parentOf(bare, start)) && members.length <= MAX_METHODS && !NEEDS_ENGINE.test(bare) && !JUNIT_5.test(bare);
	let body;
	if (isMarked && isJUnit4(outline, prelude)) body = throughJUnit4(classes);
	else if (!isMarked || arePlain) body = directly(owner, tests, members.slice(0, MAX_METHODS));
	else if (/\borg\.testng\b/.test(bare + prelude)) return {
		text: code,
		fault: UNSUPPORTED
	};
	else body = throughJUnit5(classes);
	const access = /\bpublic\b/.test(declarationAt(bare, start)) ? "" : "public ";
	return { text: code.slice(0, start) + access + code.slice(start, end) + mainWith(body) + code.slice(end) };
}
function isJUnit4({ bare, methods }, prelude) {
	if (/\borg\.junit\.(?:Test|runner)\b/.test(bare)) return true;
	return methods.every(({ head }) => !TEST$1.test(head) || /\bpublic\b/.test(head)) && !OTHER_FRAMEWORK.test(bare + prelude) && !JUNIT_5.test(bare);
}
function testClassesIn({ bare, types }) {
	const holding = new Map([...types].filter(([, { start, end }]) => [TEST$1, JUNIT_3].some((mark) => mark.test(bare.slice(start, end)))));
	const isAbstract = (start) => /\babstract\b/.test(declarationAt(bare, start));
	return [...types].filter(([name, { start }]) => !isAbstract(start) && (holding.has(name) || holding.has(parentOf(bare, start)))).map(([name]) => name);
}
function declarationAt(bare, start) {
	return bare.slice(start, start + 400).split("{", 1)[0] ?? "";
}
function parentOf(bare, start) {
	return /\bextends\s+(\w+)/.exec(declarationAt(bare, start))?.[1] ?? "";
}
function switchedOn(code) {
	let [kept, at] = ["", 0];
	for (const { 0: text, index } of blanked(code).matchAll(OFF)) {
		kept += code.slice(at, index) + code.slice(index, index + text.length).replace(/./g, " ");
		at = index + text.length;
	}
	return kept + code.slice(at);
}
function mainWith(body) {
	return `public static void main(String[] $a) { ${`try { ${body} } catch (Throwable $e) { Thread $m = Thread.currentThread(); $m.getUncaughtExceptionHandler().uncaughtException($m, $e); System.exit(1); }`} System.exit(0); }`;
}
function throughJUnit4(classes) {
	return `${`org.junit.runner.Result $r = new org.junit.runner.JUnitCore().run(${classes.map((name) => `${name}.class`).join()});`} if (!$r.wasSuccessful()) throw $r.getFailures().get(0).getException(); System.err.println("Tests passed: " + $r.getRunCount());`;
}
function throughJUnit5(classes) {
	const launcher = "org.junit.platform.launcher";
	const selectors = classes.map((name) => `org.junit.platform.engine.discovery.DiscoverySelectors.selectClass(${name}.class)`);
	const listener = `${launcher}.listeners.SummaryGeneratingListener`;
	return [
		`${listener} $l = new ${listener}(); ${launcher}.core.LauncherFactory.create().execute(${`${launcher}.core.LauncherDiscoveryRequestBuilder.request().selectors(${selectors.join()}).build()`}, $l);`,
		"if (!$l.getSummary().getFailures().isEmpty()) throw $l.getSummary().getFailures().get(0).getException();",
		"System.err.println(\"Tests passed: \" + $l.getSummary().getTestsSucceededCount());"
	].join(" ");
}
function directly(owner, tests, members) {
	const calls = (mark, on, usual) => members.filter(({ name, head }) => mark.test(head) || name === usual && !/@(?:Before|After)/.test(head)).map(({ name }) => `${on}${name}();`).join("");
	const [before, after] = [calls(BEFORE, "$t.", "setUp"), calls(AFTER, "$t.", "tearDown")];
	const runs = tests.map(({ name }) => `{ ${owner} $t = new ${owner}(); ${before} $t.${name}(); ${after} }`);
	return `${calls(FIRST, "")} ${runs.join(" ")} ${calls(LAST, "")} System.err.println("Tests passed: ${tests.length}");`;
}
// src/languages/java/java.ts
const PACKAGE = /^[ \t]*package\s+([\w.]+)\s*;/m;
const MODIFIERS = /^(?:[a-z-]{5,10}\s+){0,4}?(?=class|@?interface|enum|record)/;
const IMPORT$2 = /^\s*(import|package)\s[^;]*;/;
const LEAN = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
const ON_CLASS_PATH = [
	"sh",
	"-c",
	"classes=$1; shift; exec \"$0\" -cp \"$classes:${CLASSPATH:-.}\" \"$@\""
];
const USUAL_IMPORTS = "io math net nio.file util util.concurrent util.function util.regex util.stream".split(" ").map((name) => `import java.${name}.*;`).join("");
function javaFile(code) {
	const { publicName, mainName } = outlineOf$1(code);
	return `${(publicName ?? mainName?.split("$")[0] ?? "").slice(0, 60) || "Main"}.java`;
}
function planJava(input) {
	const code = withLegalPackage(input.code);
	const tested = asTests(code, input.prelude);
	const text = withImports(withOnePublicType(tested?.text ?? withClass(code)), input.prelude);
	const { publicName, mainName, firstName } = outlineOf$1(text);
	const entry = [PACKAGE.exec(text)?.[1], mainName ?? firstName].filter(Boolean).join(".");
	const [own = "", ...others] = unitsOf({
		...input,
		companions: input.companions.filter(isUnit)
	}, [".java"], /\bvoid\s+main\s*\(/);
	const fileName = javaFile(text);
	const copy = publicName && (0, node_path.basename)(own) !== fileName ? asset(fileName, text) : void 0;
	const java = (0, node_path.join)((0, node_path.dirname)(input.program), "java");
	const options = [...LEAN, "-XX:TieredStopAtLevel=1"].map((option) => `-J${option}`);
	return {
		compile: [
			input.program,
			...options,
			"-g",
			"-encoding",
			"UTF-8",
			"-d",
			input.binary,
			copy?.path ?? own,
			...others
		],
		run: [
			...ON_CLASS_PATH,
			java,
			input.binary,
			...LEAN,
			...tested ? ["-ea"] : [],
			`-Xmx${heapMiB(input.limits.memoryBytes)}m`,
			entry
		],
		files: rewritten$1(input, text),
		assets: copy && [copy],
		fault: tested?.fault
	};
}
function javaEnvironment({ limits }) {
	return {
		env: {},
		assets: [asset("java/java", `#!/bin/sh\nexec "$JAVA_HOME/bin/java" ${`-XX:MaxRAM=${heapMiB(limits.memoryBytes)}m -XX:MaxRAMPercentage=100.0 -XX:MinRAMPercentage=100.0`} "$@"\n`)],
		path: [`${LIB}/java`]
	};
}
function isUnit({ path, text }) {
	return path.endsWith(".java") && outlineOf$1(text).types.size > 0;
}
function withLegalPackage(code) {
	return code.replace(PACKAGE, (line) => line.replace(/(?<=\.|package\s{1,9})package\b/g, "package_"));
}
function withOnePublicType(code) {
	const { types, mainName, publicName } = outlineOf$1(code);
	const modifiersOf = (start = code.length) => MODIFIERS.exec(code.slice(start, start + 60))?.[0] ?? "";
	const entry = mainName?.split("$")[0] ?? "";
	const kept = modifiersOf(types.get(entry)?.start).includes("public") ? entry : publicName;
	return atEachType(code, types, (rest, name) => name === kept ? rest : rest.replace(MODIFIERS, (words) => words.replace("public", "      ")));
}
function atEachType(code, types, change) {
	const all = inTextOrder(types);
	const parts = all.map(([name, { start }], index) => change(code.slice(start, all[index + 1]?.[1].start), name));
	return code.slice(0, all[0]?.[1].start) + parts.join("");
}
function asTests(code, prelude = "") {
	const outline = outlineOf$1(code);
	if (outline.mainName !== void 0 || !hasLooseTests(outline)) return withTestMain(code, prelude, false);
	const asStatic = (rest) => MODIFIERS.exec(rest)?.[0].includes("static") ? rest : `static ${rest}`;
	return withTestMain(wrapped(atEachType(code, outline.types, asStatic), ""), prelude, true);
}
function withClass(code) {
	const { mainName, firstName, hasLooseCall } = outlineOf$1(code);
	if (mainName || mainName === void 0 && firstName && !hasLooseCall) return code;
	return wrapped(code, mainName === void 0 ? "public static void main(String[] args) throws Throwable { " : "");
}
function wrapped(code, main) {
	const lines = code.split("\n");
	const start = lines.findLastIndex((line) => IMPORT$2.test(line)) + 1;
	const body = `${start === 0 ? USUAL_IMPORTS : ""}class Main { ${main}${lines.slice(start).join("\n")}`;
	return [
		...lines.slice(0, start),
		body,
		main ? "}}" : "}"
	].join("\n");
}
function withImports(code, prelude = "") {
	const imports = blanked(prelude).replace(/\s+/g, " ");
	return PACKAGE.test(code) ? code.replace(PACKAGE, (line) => line + imports) : imports + code;
}
// src/languages/java/row.ts
const java = {
	name: "java",
	title: "Java",
	fences: ["java"],
	extensions: [".java"],
	fileFor: javaFile,
	hello: "System.out.println(\"ok\");",
	tool: {
		commands: ["javac"],
		brings: [
			"java",
			"jar",
			"jshell",
			"mvn",
			"gradle"
		],
		version: {
			file: "../../release",
			pattern: /^JAVA_VERSION="(?:1\.)?([\d.]+)/m
		},
		homes: [
			...managed("Java_*", "java"),
			"$JAVA_HOME",
			"/usr/lib/jvm/*",
			"~/.sdkman/candidates/java/*"
		],
		homeVariable: "JAVA_HOME",
		setup: "uses: actions/setup-java"
	},
	plan: planJava,
	environment: javaEnvironment,
	isCompiled: true,
	heapFull: /^Exception in thread .* java\.lang\.OutOfMemoryError: (Java heap space|GC overhead)/m,
	learner: async () => (await Promise.resolve().then(() => require("./languages-java-learn-learner.js"))).javaLearner
};
// src/languages/lua/row.ts
const lua = {
	name: "lua",
	title: "Lua",
	fences: ["lua"],
	extensions: [".lua"],
	fileFor: () => "main.lua",
	hello: "print('ok')",
	tool: {
		commands: [
			"lua",
			"lua5.4",
			"lua5.3",
			"lua5.1"
		],
		version: { args: ["-v"] },
		setup: apt("lua5.4")
	},
	plan: interpreted$1((path) => ["-e", `dofile('${path}')`], UNBUFFERED),
	environment: ({ seeded }) => ({ env: { ...seeded && { LUA_INIT: "math.randomseed(1)" } } })
};
// src/languages/node/module-kind.ts
const IMPORT_OR_EXPORT = /^[ \t]*(import(\s+[\w$]|\s*[{*'"])|export(\s+[a-z]|\s*[{*]))|\bimport\.meta\b/m;
const COMMENT_OR_STRING$2 = /\\.|\/\/.*|\/\*[^]*?(?:\*\/|$)|`(?:\\[^]|[^\\`])*`?|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;
const TOKEN = /(?<![\w$.])(?:async(?=[\s(*])|await(?=[\s(]))|[()[\]{},;]|(?<!=>|\n)\n(?!\s{0,80}[{.?:&|])/g;
function isModule(code) {
	return IMPORT_OR_EXPORT.test(bare$1(code)) || hasTopLevelAwait(code);
}
function hasTopLevelAwait(code) {
	let depth = 0;
	let start;
	for (const [token] of code.includes("await") ? bare$1(code).matchAll(TOKEN) : []) {
		if (token === "await" && start === void 0) return true;
		if (token === "async") start ??= depth;
		else if ("([{".includes(token)) depth++;
		else if (")]}".includes(token) ? --depth < (start ?? 0) : token !== "await" && depth === start) start = void 0;
	}
	return false;
}
function awaitsAndRequires(code) {
	return /\brequire\(/.test(code) && hasTopLevelAwait(code) && !IMPORT_OR_EXPORT.test(bare$1(code));
}
function bare$1(code) {
	return code.replace(COMMENT_OR_STRING$2, (text) => {
		if (text.startsWith("/")) return "";
		return text.startsWith("`") && /\$\{\(?await /.test(text) ? "(await '')" : "''";
	});
}
// src/languages/node/seed.cjs.txt
var seed_cjs_default = "// Node cannot start without the kernel's random numbers, so each of its own sources is given a fixed stream.\nconst crypto = require('crypto');\n\nconst stream = crypto.createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));\nconst bytes = (size) => stream.update(Buffer.alloc(size));\nconst fraction = () => bytes(6).readUIntBE(0, 6) / 2 ** 48;\nconst answer = (value, callback) => (typeof callback === 'function' ? process.nextTick(callback, null, value) : value);\n\nfunction fill(view) {\n  new Uint8Array(view.buffer ?? view, view.byteOffset, view.byteLength).set(bytes(view.byteLength));\n  return view;\n}\n\nfunction randomUUID() {\n  const hex = bytes(16).toString('hex');\n  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');\n}\n\nfunction randomInt(...args) {\n  const [max, min = 0] = args.filter((arg) => typeof arg === 'number').reverse();\n  return answer(min + Math.floor(fraction() * (max - min)), args[args.length - 1]);\n}\n\nMath.random = fraction;\nObject.assign(crypto, {\n  randomUUID,\n  randomInt,\n  randomFillSync: fill,\n  randomBytes: (size, callback) => answer(bytes(size), callback),\n});\nObject.assign(crypto.webcrypto ?? {}, { randomUUID, getRandomValues: fill });\n";
// src/languages/node/start.cjs.txt
var start_cjs_default = "// On a full pipe Node queues output in memory, where a timeout or process.exit() loses it.\nfor (const name of ['stdout', 'stderr']) {\n  const property = Object.getOwnPropertyDescriptor(process, name);\n  Object.defineProperty(process, name, {\n    ...property,\n    get() {\n      const stream = property.get.call(process);\n      stream._handle?.setBlocking?.(true);\n      Object.defineProperty(process, name, property);\n      return stream;\n    },\n  });\n}\n";
// src/languages/node/row.ts
const NODE = {
	title: "Node.js",
	commands: ["node", "nodejs"],
	brings: [
		"npm",
		"npx",
		"corepack",
		"yarn",
		"pnpm"
	],
	version: { args: ["--version"] },
	where: ["-p", "process.execPath"],
	homes: [
		...managed("node", "nodejs", "node"),
		"$NVM_DIR/versions/node/*",
		"~/.nvm/versions/node/*",
		"~/.nodenv/versions/*",
		"~/.volta/tools/image/node/*",
		"~/.local/share/fnm/node-versions/*/installation"
	],
	setup: "uses: actions/setup-node"
};
function nodeEnvironment({ limits, seeded }) {
	const start = asset("start.cjs", seeded ? `${start_cjs_default}\n${seed_cjs_default}` : start_cjs_default);
	return {
		env: { NODE_OPTIONS: `--max-old-space-size=${heapMiB(limits.memoryBytes)} --require=${start.path}` },
		assets: [start],
		needsEntropy: true
	};
}
const ON_NODE = {
	environment: nodeEnvironment,
	mayEcho: () => true,
	takesImports: true,
	heapFull: /^FATAL ERROR: .*JavaScript heap out of memory/m,
	learner: async () => (await Promise.resolve().then(() => require("./languages-node-learn-learner.js"))).nodeLearner
};
const javascript = {
	name: "javascript",
	title: "JavaScript",
	fences: [
		"javascript",
		"js",
		"node",
		"nodejs",
		"mjs",
		"cjs"
	],
	extensions: [
		".js",
		".mjs",
		".cjs"
	],
	fileFor: (code) => isModule(code) ? "main.mjs" : "main.js",
	hello: "console.log('ok')",
	tool: NODE,
	plan: async (input) => (await Promise.resolve().then(() => require("./languages-node-node.js"))).planJavaScript(input),
	driver: { plan: async (...given) => (await Promise.resolve().then(() => require("./languages-node-node.js"))).nodeDriver.plan(...given) },
	...ON_NODE
};
const typescript = {
	name: "typescript",
	title: "TypeScript",
	fences: [
		"typescript",
		"ts",
		"mts",
		"cts"
	],
	extensions: [
		".ts",
		".mts",
		".cts"
	],
	fileFor: () => "main.ts",
	hello: "console.log('ok' as string)",
	tool: {
		...NODE,
		title: "TypeScript on Node.js"
	},
	plan: async (input) => (await Promise.resolve().then(() => require("./languages-node-node.js"))).planTypeScript(input),
	basedOn: "javascript",
	...ON_NODE
};
// src/languages/perl/row.ts
const perl = {
	name: "perl",
	title: "Perl",
	fences: [
		"perl",
		"pl",
		"cperl"
	],
	extensions: [".pl", ".pm"],
	fileFor: () => "main.pl",
	hello: "print \"ok\\n\"",
	tool: {
		commands: ["perl"],
		brings: ["prove"],
		version: { args: ["-v"] },
		where: ["-e", "print $^X"],
		homes: [
			"$RUNNER_TOOL_CACHE/perl/*/*",
			"~/.plenv/versions/*",
			"~/perl5/perlbrew/perls/*"
		],
		setup: apt("perl")
	},
	plan: planPerl,
	environment: perlEnvironment
};
function planPerl(input) {
	return {
		run: [input.program, operand(input.step.file)],
		files: withPrelude(input, "#line 1\n")
	};
}
function perlEnvironment() {
	return {
		env: { PERL5OPT: `-I${LIB} -mUnbuffered` },
		assets: [asset("Unbuffered.pm", "$| = 1;\n")]
	};
}
// src/languages/php/row.ts
const PHP_SEED = `<?php mt_srand(1);
if (!function_exists('random_int')) {
  function random_int($min, $max) { return mt_rand($min, $max); }
  function random_bytes($size) { return implode(array_map(fn () => chr(mt_rand(0, 255)), range(1, $size))); }
} ?>`;
const PHP_ERRORS = [
	"-ddisplay_errors=stderr",
	"-dlog_errors=0",
	"-derror_reporting=-1",
	"-dzend.assertions=1"
];
const SETTINGS = `precision=14
serialize_precision=-1
short_open_tag=Off
variables_order=GPCS
zend.exception_ignore_args=On
memory_limit=-1
opcache.enable_cli=Off
`;
const php = {
	name: "php",
	title: "PHP",
	fences: ["php"],
	extensions: [".php"],
	fileFor: () => "main.php",
	hello: "<?php echo \"ok\\n\";",
	tool: {
		commands: ["php"],
		brings: ["composer"],
		version: { args: ["-n", "--version"] },
		where: ["-r", "echo PHP_BINARY;"],
		homes: ["~/.phpenv/versions/*", "~/.asdf/installs/php/*"],
		setup: "uses: shivammathur/setup-php"
	},
	plan: planPhp,
	environment: phpEnvironment
};
function planPhp(input) {
	const prelude = (input.seeded ? PHP_SEED : "") + (input.prelude ? withOpeningTag(input.prelude) : "");
	const seeding = input.seeded ? ["-ddisable_functions=random_int,random_bytes"] : [];
	const { assets, args } = preludeFile({ prelude }, "prelude.php", (path) => [`-dauto_prepend_file=${path}`]);
	return {
		run: [
			input.program,
			...PHP_ERRORS,
			...seeding,
			...args,
			operand(input.step.file)
		],
		files: rewritten$1(input, withOpeningTag(input.code)),
		assets
	};
}
function phpEnvironment({ timeZone = "UTC" }) {
	return {
		env: {
			PHP_INI_SCAN_DIR: `:${LIB}/php`,
			XDEBUG_MODE: "off"
		},
		assets: [asset("php/sandbox.ini", `${SETTINGS}date.timezone="${timeZone}"\n`)],
		needsEntropy: true
	};
}
function withOpeningTag(code) {
	return /<\?(php|=)/i.test(code) ? code : `<?php ${code}`;
}
// src/languages/statements.ts
function mostLineMarkers({ step, code }) {
	return step.values ? 4 * code.split(/[;}\n\r\u2028\u2029]/).length : 0;
}
function statementsOf$1({ step, code }) {
	const lines = code.split("\n");
	const starts = step.statements?.length ? step.statements.toSorted((a, b) => a - b) : [1];
	return starts.map((line, index) => ({
		line: Math.min(line, lines.length),
		code: lines.slice(line - 1, (starts[index + 1] ?? 1e400) - 1).join("\n")
	}));
}
// src/languages/python/driver.py
var driver_default = "\"\"\"Runs programs and transcripts in one interpreter, as __main__. See Driver in ../types.ts for the markers.\"\"\"\nimport __future__\nimport ast\nimport json\nimport linecache\nimport os\nimport sys\nimport types\n\nOWN_FOLDER = os.path.dirname(sys._getframe().f_code.co_filename)\nFUTURE_FLAGS = sum(getattr(__future__, name).compiler_flag for name in __future__.all_feature_names)\nTOP_LEVEL_AWAIT = getattr(ast, \"PyCF_ALLOW_TOP_LEVEL_AWAIT\", 0)\nCOROUTINE_FLAG = 0x80\nGUEST_ENDED = 500\nWORK = os.getcwd()\nENVIRONMENT = dict(os.environ)\nPROCESS = os.getpid()\n\n\nclass Session(object):\n    def __init__(self, streams, values, tests):\n        self.streams = streams\n        self.values = values\n        self.tests = tests\n        # The interpreter clears a module's names when the last reference to it goes.\n        self.driver_module = sys.modules[\"__main__\"]\n        module = sys.modules[\"__main__\"] = types.ModuleType(\"__main__\")\n        module.__builtins__ = __builtins__\n        self.names = vars(module)\n        self.future = 0\n        self.loop = None\n\n    def enter(self, step):\n        path = os.path.join(WORK, step[\"file\"])\n        sys.argv = [step[\"file\"]] + step[\"args\"]\n        if os.path.dirname(path) not in sys.path:\n            sys.path.insert(0, os.path.dirname(path))\n        self.names[\"__file__\"] = path\n        if \"statements\" in step:\n            # As at a prompt: multiprocessing would run the file again in each worker.\n            del self.names[\"__file__\"]\n        return path\n\n    def run_prelude(self, code):\n        linecache.cache[\"<prelude>\"] = (len(code), None, code.splitlines(True), \"<prelude>\")\n        self.execute(parse(code, \"<prelude>\", 1, self.future), \"<prelude>\", \"exec\")\n\n    def run_imports(self, statements):\n        \"\"\"One that fails defines nothing, and the snippet then meets its missing name.\"\"\"\n        for statement in statements:\n            try:\n                self.execute(parse(statement, \"<import>\", 1, self.future), \"<import>\", \"exec\")\n            except (Exception, SystemExit):\n                pass\n\n    def run_program(self, code, path, echo):\n        tree = parse(code, path, 1, self.future)\n        if not echo:\n            return self.execute(tree, path, \"exec\")\n        hook, sys.displayhook = sys.displayhook, show_unless_noise\n        try:\n            for node in tree.body:\n                is_text = isinstance(node, ast.Expr) and is_string(node.value)\n                self.run_node(node, path, isinstance(node, ast.Expr) and not is_text)\n        finally:\n            sys.displayhook = hook\n\n    def run_with_values(self, step, path):\n        line = None\n        for node in parse(step[\"code\"], path, 1, self.future).body:\n            if line != self.values.first_line(node):\n                line = self.values.first_line(node)\n                self.mark(\"%s%07d\" % (step[\"lineMarker\"], line))\n            if self.values.is_listed(node, step[\"values\"]):\n                self.run_listed(node, path, self.values.show)\n            elif isinstance(node, ast.Expr) and not is_string(node.value):\n                self.values.show(self.evaluate(node.value, path), False)\n            else:\n                self.run_node(node, path, False)\n\n    def run_listed(self, node, path, show, flags=0):\n        \"\"\"Shows the statement's value, or what it assigns.\"\"\"\n        if isinstance(node, ast.Expr):\n            value, has_printed = self.values.watching_stdout(self.evaluate, node.value, path, flags)\n            if value is None and not has_printed:\n                sys.stdout.write(\"None\\n\")\n            return show(value)\n        self.run_node(node, path, False, flags)\n        for target in self.values.assigned_by(node):\n            try:\n                value = self.evaluate(target, path)\n            except Exception:\n                continue\n            if value is None:\n                sys.stdout.write(\"None\\n\")\n            self.values.show(value)\n\n    def run_statement(self, code, path, line, listed):\n        tree = parse(code, path, line, self.future | TOP_LEVEL_AWAIT)\n        # A prompt echoes every expression of its one statement, and an IPython cell only its last.\n        is_cell = len(set(node.lineno for node in tree.body)) > 1\n        for node in tree.body:\n            is_shown = not is_cell or (node is tree.body[-1] and isinstance(node, ast.Expr))\n            if listed and self.values.is_listed(node, listed):\n                self.run_listed(node, path, sys.displayhook, TOP_LEVEL_AWAIT)\n            else:\n                self.run_node(node, path, is_shown, TOP_LEVEL_AWAIT)\n\n    def run_node(self, node, path, is_shown, flags=0):\n        tree = ast.Interactive([node]) if is_shown else ast.parse(\"\")\n        tree.body = [node]\n        self.execute(tree, path, \"single\" if is_shown else \"exec\", flags)\n\n    def evaluate(self, expression, path, flags=0):\n        return self.execute(ast.Expression(expression), path, \"eval\", flags)\n\n    def execute(self, tree, path, mode, flags=0):\n        code = compile(tree, path, mode, self.future | flags, True)\n        self.future |= code.co_flags & FUTURE_FLAGS\n        result = eval(code, self.names)\n        if code.co_flags & COROUTINE_FLAG:\n            import asyncio\n\n            self.loop = self.loop or asyncio.new_event_loop()\n            return self.loop.run_until_complete(result)\n        return result\n\n    def mark(self, text):\n        if os.getpid() != PROCESS:\n            return\n        for stream in (sys.stdout, sys.stderr):\n            if not getattr(stream, \"closed\", True):\n                stream.flush()\n        for descriptor in self.streams:\n            os.write(descriptor, text.encode(\"ascii\"))\n\n\ndef parse(code, path, line, flags):\n    return compile(\"\\n\" * (line - 1) + code + \"\\n\", path, \"exec\", ast.PyCF_ONLY_AST | flags, True)\n\n\ndef is_string(node):\n    return type(node).__name__ == \"Str\" or isinstance(getattr(node, \"value\", None), str)\n\n\ndef show_unless_noise(value):\n    \"\"\"An address differs from run to run, and what a plotting call returns is not its result.\"\"\"\n    if value is None or str(type(value).__module__).startswith(\"matplotlib\"):\n        return\n    text = repr(value)\n    if \" at 0x\" not in text:\n        sys.stdout.write(text + \"\\n\")\n\n\ndef attempt(action, *args):\n    \"\"\"Gives the exit code that the interpreter would, had this been its whole program.\"\"\"\n    try:\n        action(*args)\n        return 0\n    except SystemExit as stop:\n        if stop.code is None or isinstance(stop.code, int):\n            return (stop.code or 0) & 255\n        sys.stderr.write(\"%s\\n\" % (stop.code,))\n    except BaseException:\n        report(*sys.exc_info())\n    return 1\n\n\ndef report(kind, error, frames):\n    frames = error.__traceback__ = without_driver(frames)\n    sys.last_type, sys.last_value, sys.last_traceback = kind, error, frames\n    sys.excepthook(kind, error, frames)\n\n\ndef without_driver(frames):\n    while frames and frames.tb_frame.f_code.co_filename.startswith(OWN_FOLDER):\n        frames = frames.tb_next\n    return frames\n\n\ndef replace_stdin(text):\n    import tempfile\n\n    with tempfile.TemporaryFile() as file:\n        file.write(text.encode(\"utf-8\"))\n        file.seek(0)\n        os.dup2(file.fileno(), 0)\n    sys.stdin = os.fdopen(os.dup(0))\n\n\ndef write_file(path, text):\n    if not os.path.isdir(os.path.dirname(path)):\n        os.makedirs(os.path.dirname(path))\n    with open(path, \"wb\") as file:\n        file.write(text.encode(\"utf-8\"))\n    # The importer remembers what each folder held.\n    sys.path_importer_cache.clear()\n\n\ndef run_guest(guest, streams):\n    \"\"\"A guest gets the folder, the environment and the streams that a process of its own would.\"\"\"\n    from subprocess import PIPE, Popen\n\n    child = Popen(guest[\"command\"], stdin=PIPE, stdout=streams[0], stderr=streams[1], cwd=WORK, env=ENVIRONMENT)\n    child.communicate(guest[\"stdin\"].encode(\"utf-8\"))\n    return GUEST_ENDED + (child.returncode if child.returncode >= 0 else 128 - child.returncode)\n\n\ndef exit_codes(session, plan):\n    \"\"\"Runs one piece for each code that it yields.\"\"\"\n    stdin = plan[\"steps\"][0][\"stdin\"]\n    for index, step in enumerate(plan[\"steps\"]):\n        for file in step.get(\"files\", []):\n            attempt(write_file, os.path.join(WORK, file[\"path\"]), file[\"text\"])\n        if \"command\" in step:\n            yield run_guest(step, session.streams)\n            continue\n        path = session.enter(step)\n        if step[\"stdin\"] != stdin:\n            stdin = step[\"stdin\"]\n            replace_stdin(stdin)\n        if index == 0 and session.tests:\n            session.tests.supply_pytest()\n        if index == 0 and plan.get(\"prelude\") and attempt(session.run_prelude, plan[\"prelude\"]):\n            sys.exit(1)\n        if index == 0:\n            session.run_imports(plan[\"imports\"])\n        if \"statements\" in step:\n            for statement in step[\"statements\"]:\n                yield attempt(session.run_statement, statement[\"code\"], path, statement[\"line\"], step.get(\"values\"))\n        elif \"tests\" in step:\n            yield attempt(session.tests.run, path, session.names)\n        elif \"values\" in step:\n            yield attempt(session.run_with_values, step, path)\n        else:\n            yield attempt(session.run_program, step[\"code\"], path, step.get(\"echo\"))\n\n\ndef main():\n    with open(sys.argv[1], \"rb\") as file:\n        plan = json.loads(file.read().decode(\"utf-8\"))\n    values, tests = (\n        __import__(\"echo_sandbox_\" + key) if any(key in step for step in plan[\"steps\"]) else None\n        for key in (\"values\", \"tests\")\n    )\n    sys.path.remove(OWN_FOLDER)\n    pieces = sum(len(step.get(\"statements\", [step])) for step in plan[\"steps\"])\n    # Copies keep the way to both streams, whatever a piece does with the originals.\n    session = Session([os.dup(1), os.dup(2)] if pieces > 1 or values else [], values, tests)\n    for done, code in enumerate(exit_codes(session, plan), 1):\n        if done == pieces or os.getpid() != PROCESS:\n            sys.exit(code)\n        session.mark(\"%s%03d\" % (plan[\"marker\"], code))\n\n\nmain()\n";
// src/languages/python/plots.py
var plots_default = "\"\"\"A Matplotlib backend whose show() saves each open figure in the workspace.\"\"\"\nimport itertools\nimport os\n\nfrom matplotlib._pylab_helpers import Gcf\nfrom matplotlib.backend_bases import FigureManagerBase\nfrom matplotlib.backends.backend_agg import FigureCanvasAgg\n\nWORK = \"/sandbox/work\"\n\n\ndef save(figure):\n    names = itertools.chain([\"plot.png\"], (\"plot-%d.png\" % number for number in itertools.count(2)))\n    paths = (os.path.join(WORK, name) for name in names)\n    figure.savefig(next(path for path in paths if not os.path.lexists(path)))\n\n\nclass FigureManager(FigureManagerBase):\n    def show(self):\n        save(self.canvas.figure)\n        Gcf.destroy(self.num)\n\n\nclass FigureCanvas(FigureCanvasAgg):\n    manager_class = FigureManager\n\n\ndef show(*_args, **_kwargs):\n    for manager in sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num):\n        save(manager.canvas.figure)\n    Gcf.destroy_all()\n";
// src/languages/python/values.py
var values_default = "\"\"\"What the driver needs in order to show a step's values.\"\"\"\nimport ast\nimport copy\nimport re\nimport sys\n\nADDRESS = re.compile(r\"(?<= at 0x)[0-9a-f]{6,}(?=[>;,])\")\n\n\ndef first_line(node):\n    return min(part.lineno for part in [node] + getattr(node, \"decorator_list\", []))\n\n\ndef is_listed(node, lines):\n    return any(node.lineno <= line <= getattr(node, \"end_lineno\", node.lineno) for line in lines)\n\n\ndef assigned_by(node):\n    \"\"\"The statement's target as an expression, where reading it again calls nothing.\"\"\"\n    if type(node).__name__ not in (\"Assign\", \"AugAssign\", \"AnnAssign\") or node.value is None:\n        return []\n    target = copy.deepcopy(node.targets[0] if isinstance(node, ast.Assign) else node.target)\n    for part in ast.walk(target):\n        if isinstance(part, ast.Call):\n            return []\n        if hasattr(part, \"ctx\"):\n            part.ctx = ast.Load()\n    return [target]\n\n\ndef watching_stdout(action, *args):\n    \"\"\"Gives the action's value, and whether it printed.\"\"\"\n    stream, written = sys.stdout, []\n    if \"write\" in getattr(stream, \"__dict__\", [\"write\"]):\n        return action(*args), True\n    write = stream.write\n    stream.write = lambda text: written.append(True) or write(text)\n    try:\n        return action(*args), bool(written)\n    finally:\n        del stream.write\n\n\ndef show(value, is_listed=True):\n    \"\"\"An address differs from run to run, and what a plotting call returns is not its result.\"\"\"\n    if value is None:\n        return\n    if sys.displayhook is not sys.__displayhook__:\n        return sys.displayhook(value)\n    text = repr(value)\n    if is_listed or not (text.startswith(\"[<matplotlib\") or str(type(value).__module__).startswith(\"matplotlib\")):\n        sys.stdout.write(ADDRESS.sub(\"...\", text) + \"\\n\")\n";
// src/languages/python/python.ts
const KEYWORD$1 = /^(import|from|def|class|if|elif|else|for|while|try|except|finally|with|async|raise|assert|del|pass)\b/;
const ASSIGNMENT = /^[\w.,[\] ]+(:[^=]+)?[-+*/|&]?=(?!=)/;
const pythonDriver = {
	takesPrograms: true,
	async plan(inputs, { marker, guests = [], filesBefore = [] }) {
		const [{ program, prelude, imports }] = inputs;
		const steps = inputs.map((input) => ({
			...input.step,
			code: input.code,
			lineMarker: input.lineMarker,
			statements: input.step.statements && statementsOf$1(input)
		}));
		for (const guest of guests) steps.splice(guest.at, 0, guest);
		const driver = asset("driver/main.py", driver_default);
		const modules = [...inputs.some(({ step }) => step.values) ? [asset("driver/echo_sandbox_values.py", values_default)] : [], ...inputs.some(({ step }) => step.tests) ? (await Promise.resolve().then(() => require("./languages-python-tests-tests.js"))).testAssets() : []];
		const session = asset("driver/session.json", JSON.stringify({
			marker,
			prelude,
			imports,
			steps: steps.map((step, at) => ({
				...step,
				files: filesBefore[at]
			}))
		}));
		return {
			run: [
				program,
				driver.path,
				session.path
			],
			assets: [
				driver,
				session,
				...modules
			]
		};
	}
};
function planPython(input) {
	return input.prelude ?? input.step.echo ?? input.step.values ?? input.step.tests ?? input.imports.length > 0 ? pythonDriver.plan([input], { marker: "" }) : { run: [input.program, operand(input.step.file)] };
}
function pythonEnvironment({ sources }) {
	const env = {
		PYTHONUNBUFFERED: "1",
		PYTHONDONTWRITEBYTECODE: "1"
	};
	if (!/plot|\bshow\(/.test(sources)) return { env };
	return {
		env: {
			...env,
			MPLBACKEND: "module://echo_sandbox_plots",
			PYTHONPATH: `${LIB}/python`
		},
		assets: [asset("python/echo_sandbox_plots.py", plots_default)]
	};
}
function mayHoldExpression(code) {
	const isBare = (part) => /^[^\s#@)\]}]/.test(part) && !KEYWORD$1.test(part) && !ASSIGNMENT.test(part);
	return code.split(/\n|; */).some((part) => isBare(part.slice(0, 200)));
}
// src/languages/python/row.ts
const python = {
	name: "python",
	title: "Python",
	fences: [
		"python",
		"py",
		"python3",
		"py3"
	],
	extensions: [".py"],
	fileFor: () => "main.py",
	hello: "print('ok')",
	tool: {
		commands: ["python3", "python"],
		brings: [
			"pip",
			"pip3",
			"pytest",
			"ipython"
		],
		version: { args: ["-V"] },
		where: ["-Ic", "import sys; print(sys.executable)"],
		homes: [
			...managed("Python", "python"),
			"$PYENV_ROOT/versions/*",
			"~/.pyenv/versions/*",
			"~/.local/share/uv/python/*"
		],
		setup: "uses: actions/setup-python"
	},
	plan: planPython,
	takesImports: true,
	environment: pythonEnvironment,
	driver: pythonDriver,
	mayEcho: mayHoldExpression,
	learner: async () => (await Promise.resolve().then(() => require("./languages-python-learn-learner.js"))).pythonLearner
};
// src/languages/ruby/irb.rb
var irb_default = "# Replays statements as irb would, without its arrows. See Driver in types.ts for the markers.\nrequire 'json'\n\nlambda do\n  session = JSON.parse(File.read(File.join(__dir__, 'session.json')))\n  streams = [$stdout.dup, $stderr.dup].each { |stream| stream.sync = true }\n  prompt = TOPLEVEL_BINDING.dup\n  last = session['statements'].size - 1\n\n  session['statements'].each_with_index do |statement, index|\n    code = 0\n    begin\n      value = prompt.eval(statement['code'], '(irb)', statement['line'])\n      prompt.local_variable_set(:_, value)\n      puts value.inspect unless statement['code'].rstrip.end_with?(';')\n    rescue SystemExit\n      raise\n    rescue Exception => error\n      error.set_backtrace(error.backtrace.reject { |frame| frame.start_with?(__FILE__) })\n      warn error.full_message(highlight: false, order: :top)\n      code = 1\n    end\n    exit code if index == last\n    streams.each { |stream| stream.write(format('%s%03d', session['marker'], code)) }\n  end\nend.call\n";
// src/languages/ruby/row.ts
const SEED = `srand(1)
def Random.new_seed; rand(2**64) end
def Random.new(seed = new_seed) super(seed) end
def Random.urandom(size) bytes(size) end
`;
function loadRuby(path) {
	return ["-r", path];
}
function rubyEnvironment({ seeded }) {
	const start = asset("start.rb", `$stdout.sync = true\n${seeded ? SEED : ""}`);
	return {
		env: { RUBYOPT: `-r${start.path}` },
		assets: [start]
	};
}
const rubyDriver = { plan(inputs, { marker }) {
	const [first] = inputs;
	const { assets, args } = preludeFile(first, "prelude.rb", loadRuby);
	const driver = asset("irb/main.rb", irb_default);
	const session = asset("irb/session.json", JSON.stringify({
		marker,
		statements: inputs.flatMap(statementsOf$1)
	}));
	return {
		run: [
			first.program,
			...args,
			driver.path,
			...first.step.args
		],
		assets: [
			...assets,
			driver,
			session
		]
	};
} };
const ruby = {
	name: "ruby",
	title: "Ruby",
	fences: ["ruby", "rb"],
	extensions: [".rb"],
	fileFor: () => "main.rb",
	hello: "puts 'ok'",
	tool: {
		commands: ["ruby"],
		brings: [
			"gem",
			"bundle",
			"rake",
			"irb"
		],
		version: { args: ["--version"] },
		where: ["-e", "puts RbConfig.ruby"],
		homes: [
			...managed("Ruby", "ruby"),
			"~/.rbenv/versions/*",
			"~/.rvm/rubies/*"
		],
		setup: "uses: ruby/setup-ruby"
	},
	plan: interpreted$1(loadRuby),
	driver: rubyDriver,
	environment: rubyEnvironment
};
// src/languages/rust/rust.ts
const MAIN$1 = /^(?:(?!\/\/).)*?\bfn\s+main\s*\(/m;
const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|\bb?r(#{0,9})"[^]*?(?:"\1|$)|"(?:\\[^]|[^"\\])*"?|'(?:\\.|[^'\\])'/g;
const NO_STD = /^#!\[no_std\]/m;
const ITEM = /^(?:#!?\[\] ?)*(?:$|(?:pub|use|fn|struct|enum|union|impl|trait|mod|type|static|extern|macro_rules)\b|(?:const|unsafe|async) \w)/;
function planRust(input) {
	const code = withHiddenLines(input.code);
	const isTests = !MAIN$1.test(code) && bare(code).includes("#[test]");
	const text = [isTests ? code : withMain$1(code), input.prelude].filter(Boolean).join("\n");
	const options = [
		`--edition=${input.step.edition ?? "2021"}`,
		"--crate-name=main",
		isTests ? "--test" : "--crate-type=bin"
	];
	return {
		compile: [
			input.program,
			...options,
			"-o",
			input.binary,
			operand(input.step.file)
		],
		run: [input.binary],
		files: rewritten$1(input, text)
	};
}
function withHiddenLines(code) {
	if (!/^[ \t]*#(?: +[^[!\s]|$)/m.test(bare(code))) return code;
	return code.replace(/^([ \t]*)#(?=[ #]|$)/gm, (mark, indent, at) => code[at + mark.length] === "#" ? indent : `${indent} `);
}
function withMain$1(code) {
	if (MAIN$1.test(code)) return code;
	if (holdsOnlyItems(code)) return `${code}\n${NO_STD.test(code) ? "extern crate std as _; " : ""}fn main() {}`;
	const lines = code.split("\n");
	const start = lines.findLastIndex((line) => /^(#!\[|extern crate |(pub )?mod \w+;)/.test(line)) + 1;
	const [opening, closing] = mainFor(code);
	const body = `${opening}${lines.slice(start).join("\n")}`;
	return [
		...lines.slice(0, start),
		body,
		closing
	].join("\n");
}
function mainFor(code) {
	const end = code.trimEnd().slice(-200);
	const fallible = "fn main() -> Result<(), Box<dyn std::error::Error>> { ";
	if (/\bOk::<.*>\(\(\)\)$/.test(end)) return ["fn main() -> Result<(), impl std::fmt::Debug> { ", "}"];
	if (end.endsWith("Ok(())")) return [fallible, "}"];
	return /\)\?[;.)]/.test(code) ? [fallible, "; Ok(()) }"] : ["fn main() { ", bare(code).trimEnd().endsWith(";") ? "}" : ";}"];
}
function bare(code) {
	return code.replace(COMMENT_OR_TEXT, (found) => found.startsWith("/") ? " " : "\"\"");
}
function holdsOnlyItems(code) {
	let [depth, outer] = [0, ""];
	for (const character of bare(code)) {
		if (")]}".includes(character)) depth--;
		if (depth === 0) outer += character;
		if ("([{".includes(character)) depth++;
	}
	return outer.split(/[;}]/).every((part) => ITEM.test(part.replace(/\s+/g, " ").trim()));
}
// src/languages/rust/row.ts
const rust = {
	name: "rust",
	title: "Rust",
	fences: ["rust", "rs"],
	extensions: [".rs"],
	fileFor: () => "main.rs",
	hello: "println!(\"ok\");",
	tool: {
		commands: ["rustc"],
		brings: [
			"cargo",
			"rustdoc",
			"rustfmt"
		],
		version: { args: ["--version"] },
		homes: ["$RUSTUP_HOME/toolchains/*", "~/.rustup/toolchains/*"],
		setup: "uses: dtolnay/rust-toolchain"
	},
	plan: planRust,
	isCompiled: true,
	learner: async () => (await Promise.resolve().then(() => require("./languages-rust-learn-learner.js"))).rustLearner
};
// src/languages/shell/seed.sh
var seed_default = "# shellcheck shell=bash\n# shellcheck shell=bash\n# Bash seeds RANDOM afresh from the clock in every subshell. So it becomes a plain variable that each command moves on.\nunset RANDOM\n__seed=1\nset -o functrace\ntrap '__seed=$(((__seed * 1103515245 + 12345) % 2147483648)) RANDOM=$((__seed >> 16))' DEBUG\n";
// src/languages/shell/shell.ts
const ARGUMENT_BYTES = 1e5;
function planShell(input) {
	const run = [input.program, operand(input.step.file)];
	if (!input.prelude) return { run };
	const prelude = asset("prelude.sh", input.prelude);
	return {
		run,
		assets: [prelude],
		files: rewritten$1(input, `. ${prelude.path}; ${input.code}`)
	};
}
function bashEnvironment({ seeded }) {
	const seed = asset("seed.sh", seed_default);
	return seeded ? {
		env: { BASH_ENV: seed.path },
		assets: [seed]
	} : { env: {} };
}
function shellDriver(start) {
	return { plan(inputs, { marker }) {
		const [{ program, prelude, step }] = inputs;
		const statements = inputs.flatMap(statementsOf$1).map(({ code }) => `command eval ${quote(code.trimEnd())}`);
		const script = `${[
			start,
			"exec 8>&1 9>&2",
			`__mark() { for __fd in 8 9; do command printf '%s%03d' ${quote(marker)} "$1" >&$__fd; done; return "$1"; }`,
			...prelude ? [`eval ${quote(prelude)}`] : []
		].join("; ")}; ${statements.join(" 8>&- 9>&-; { __mark $? && :; } 2>/dev/null\n")}`;
		const file = asset(`transcript-${sha256(script).slice(0, 8)}.sh`, script);
		return Buffer.byteLength(script) < ARGUMENT_BYTES && !script.includes("\0") ? { run: [
			program,
			"-c",
			script,
			step.language,
			...step.args
		] } : {
			run: [
				program,
				file.path,
				...step.args
			],
			assets: [file]
		};
	} };
}
function quote(text) {
	return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
function planSql(input) {
	const { assets, args } = preludeFile(input.isFirst ? input : {}, "prelude.sql", (path) => [`.read ${path}`]);
	const read = `.read ${JSON.stringify(`./${input.step.file}`)}`;
	return {
		run: [
			...UNBUFFERED,
			input.program,
			"-batch",
			"/tmp/.main.db",
			...args,
			read
		],
		assets
	};
}
// src/languages/table.ts
const LANGUAGES$1 = [
	python,
	javascript,
	typescript,
	{
		name: "bash",
		title: "Bash",
		fences: [
			"bash",
			"shell",
			"shell-script",
			"zsh"
		],
		extensions: [".sh", ".bash"],
		fileFor: () => "main.sh",
		hello: "echo ok",
		tool: {
			commands: ["bash"],
			version: {
				file: "",
				pattern: /@\(#\)Bash version ([\d.]+)/
			},
			setup: apt("bash")
		},
		plan: planShell,
		environment: bashEnvironment,
		driver: shellDriver("shopt -s expand_aliases"),
		isShell: true
	},
	{
		name: "sh",
		title: "sh",
		fences: [
			"sh",
			"dash",
			"posix"
		],
		extensions: [],
		fileFor: () => "main.sh",
		hello: "echo ok",
		tool: {
			commands: ["sh"],
			setup: apt("dash")
		},
		plan: planShell,
		driver: shellDriver(":"),
		isShell: true
	},
	ruby,
	perl,
	php,
	lua,
	{
		name: "sql",
		title: "SQL",
		fences: [
			"sql",
			"sqlite",
			"sqlite3"
		],
		extensions: [".sql"],
		fileFor: () => "main.sql",
		hello: "select 'ok';",
		tool: {
			title: "SQLite",
			commands: ["sqlite3"],
			version: { args: ["-version"] },
			setup: apt("sqlite3")
		},
		plan: planSql
	},
	c,
	cpp,
	go,
	rust,
	java
];
// src/languages/lookup.ts
function languagesWith(custom = {}) {
	const builtIn = LANGUAGES$1.map((row) => customised(row, customFor(row, custom)));
	const added = Object.entries(custom).filter(([name, { run }]) => run && !findLanguage(name, LANGUAGES$1)).map(([name, row]) => customised(blankRow(name, row.file ?? `main.${name.replace(/\W/g, "")}`), row));
	return [...builtIn, ...added];
}
function findLanguage(nameOrFence, rows) {
	const wanted = nameOrFence.toLowerCase();
	return rows.find(({ name }) => name === wanted) ?? rows.find(({ fences }) => fences.includes(wanted));
}
function customFor(row, custom = {}) {
	const key = [row.name, ...row.fences].find((name) => Object.hasOwn(custom, name));
	return key === void 0 ? void 0 : custom[key];
}
function customsUsed(steps, custom) {
	const used = languagesWith(custom).filter(({ name }) => steps.some((step) => step.language === name)).flatMap((row) => {
		const own = withBasePrelude(row, custom);
		return own ? [[row.name, own]] : [];
	});
	return used.length > 0 ? Object.fromEntries(used) : void 0;
}
function withBasePrelude(row, custom) {
	const own = customFor(row, custom);
	const base = row.basedOn && !own?.run ? findLanguage(row.basedOn, LANGUAGES$1) : void 0;
	const prelude = base && customFor(base, custom)?.prelude;
	return prelude ? {
		prelude,
		...own
	} : own;
}
function blankRow(name, file) {
	return {
		name,
		title: name,
		fences: [name],
		extensions: [(0, node_path.extname)(file).toLowerCase()].filter(Boolean),
		fileFor: () => file,
		plan: () => ({ run: [] })
	};
}
function customised(row, { file, compile, run, prelude } = {}) {
	const named = {
		...row,
		prelude,
		...file && { fileFor: () => file }
	};
	if (!compile && !run) return named;
	return {
		...named,
		isCompiled: void 0,
		...run && {
			driver: void 0,
			mayEcho: void 0,
			takesImports: void 0
		},
		async plan(input) {
			const usual = named.fileFor(input.code);
			const forStep = (command) => command.map((word) => word === usual ? input.step.file : word);
			if (!run) return {
				...await row.plan(input),
				compile: compile && forStep(compile)
			};
			return {
				compile: compile && forStep(compile),
				run: [...UNBUFFERED, ...forStep(run)],
				files: withPrelude(input)
			};
		}
	};
}
// src/read/form.ts
const ZONE_FIELD$1 = /^[\s*#>_-]{0,8}(?:\w+ )?(?:time ?zone|tz)[*_ ]{0,4}(?::[*_ ]{0,4}\s{0,4}|\r?\n\s{0,4}| (?=\[|\w+\/|gmt|utc))(\S.{0,200})/gim;
const REGION = /\b(?:Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)(?:\/[\w-]+){1,2}/gi;
const OFFSET$1 = /\b(?:GMT|UTC) ?([+-]) ?(\d\d?)(?::?(\d\d))?\b/gi;
const NAMED = [
	[/\bP[SD]T\b|\bPacific (?:\w+ )?Time\b/i, "America/Los_Angeles"],
	[/\bEDT\b|\bEST\b|(?<!Australian )\bEastern (?:Standard |Daylight )?Time\b/, "America/New_York"],
	[/\bCES?T\b|\bME[S]?Z\b|\bCentral European\b/i, "Europe/Berlin"],
	[/\bBritish Summer\b/i, "Europe/London"],
	[/\bCDT\b|(?<!Australian )\bCentral (?:Standard |Daylight )?Time\b/, "America/Chicago"],
	[/\bMDT\b|\bMountain Daylight\b/, "America/Denver"],
	[/\bIndia\b/i, "Asia/Kolkata"],
	[/\bChina\b|\bBeijing\b/i, "Asia/Shanghai"],
	[/\bJST\b|\bJapan\b/i, "Asia/Tokyo"]
];
const PLACES = {
	"-8,-7": "America/Los_Angeles",
	"-7,-6": "America/Denver",
	"-6,-5": "America/Chicago",
	"-5,-4": "America/New_York",
	"0,1": "Europe/London",
	"1,2": "Europe/Berlin",
	"2,3": "Europe/Athens",
	"5.5": "Asia/Kolkata",
	"10,11": "Australia/Sydney",
	"12,13": "Pacific/Auckland"
};
const VERSION$3 = /\bv?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?(?:[-.]?(?:a|b|rc|alpha|beta|dev)\.?\d{0,4})?)(?!\.?\w)/;
function timeZoneStated(text) {
	if (!/time ?zone|tz/i.test(text)) return void 0;
	return onlyOne([...splitComments(text).visible.matchAll(ZONE_FIELD$1)].slice(0, 10).flatMap(([, value = ""]) => /\be\.?g\b/i.test(value) ? [] : zoneIn(value) ?? []));
}
function zoneIn(value) {
	const regions = value.match(REGION);
	if (regions) return onlyOne(regions.map(require_core.timeZoneNamed));
	const offsets = [...value.matchAll(OFFSET$1)];
	const named = NAMED.filter(([pattern]) => pattern.test(value));
	if (offsets.length > 1 || named.length > 1) return void 0;
	if (named[0]) return require_core.timeZoneNamed(named[0][1]);
	const [, sign, hours, minutes = 0] = offsets[0] ?? [];
	if (sign) return zoneWithOffsets([Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))]);
	const city = `/${value.replace(/^\W+|\W+$/g, "").replaceAll(" ", "_")}`.toLowerCase();
	return onlyOne(Intl.supportedValuesOf("timeZone").filter((zone) => zone.toLowerCase().endsWith(city)));
}
function zoneWithOffsets(minutes) {
	const [hours = 0, ...later] = [...new Set(minutes)].sort((a, b) => a - b).map((offset) => offset / 60);
	const place = PLACES[[hours, ...later].join()];
	const fixed = hours !== 0 && later.length === 0 && `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
	const name = place ?? fixed;
	return name ? require_core.timeZoneNamed(name) : void 0;
}
function onlyOne(values) {
	return new Set(values).size === 1 ? values[0] : void 0;
}
function versionNamed(text, project) {
	const letters = project.slice(project.indexOf("/") + 1).replace(/[^a-z\d]/gi, "");
	const name = [...letters].join("[-_.]?");
	const lines = splitComments(text).visible.split(/\r\n?|\n/).filter((line) => line.trim());
	const leads = [new RegExp(`\\b${name}(?:\\.js)?[\`*]{0,2}(?: version)?[\\s*:=@\`'"[-]{1,30}${VERSION$3.source}`, "i"), new RegExp(`^[\\s*#_-]{0,8}(?:(?:which|what|affected|library|package) )?version[^\\d\\n]{0,40}\\n?[\\s\`]{0,4}${VERSION$3.source}`, "i")];
	for (const lead of letters ? leads : leads.slice(1)) for (const [index, line] of lines.entries()) {
		const field = /version\W*$/i.test(line.slice(-30)) ? `${line}\n${lines[index + 1] ?? ""}` : line;
		const found = field.slice(0, 2e3).split(/[;,.] |\bbut\b/).filter((clause) => !/\be\.g\b|(?<!not |n't )\b(?:work(?:s|ed)?|fine)\b/i.test(clause));
		const version = /\be\.g\./.test(field) ? void 0 : found.map((clause) => lead.exec(clause)?.[1]).find(Boolean);
		if (version) return version;
	}
}
// src/resolve/access.ts
function resolveAccess({ net, credentials }, settings) {
	if (net && settings.network.length === 0) throw new require_core.NoticeError("bad-option", "`--net` opens the hosts that the settings list under `network`, and they list none. Add the hosts there.");
	return {
		network: net && settings.network,
		credentials: credentials?.map((name) => credentialUse(name, settings))
	};
}
function credentialUse(typed, settings) {
	const names = Object.keys(settings.credentials);
	const name = names.find((known) => known === typed) ?? require_core.nearest(typed, names, 0);
	const credential = name === void 0 ? void 0 : settings.credentials[name];
	if (name === void 0 || !credential) {
		const known = names.length > 0 ? `Use ${names.map(require_core.quoted).join(" or ")}, or add it` : "Add it";
		throw new require_core.NoticeError("bad-option", `There is no credential ${require_core.quoted(typed)}. ${known} under \`credentials\` in the settings.`);
	}
	const { urlEnv, keyEnv, maxRequests, maxUsd } = credential;
	return {
		name,
		urlEnv,
		keyEnv,
		maxRequests,
		maxUsd
	};
}
// src/read/markdown/blocks.ts
const LAYOUT_TAG = /<\/?(?:details|summary|p|div|br|b|i|em|strong|code|pre|h\d)\b[^<>]{0,200}>/gi;
function parseBlocks(text, strictness) {
	const lines = normalise(text).split("\n");
	const blocks = [];
	let [prose, comments, heading, section] = [
		[],
		[],
		"",
		""
	];
	for (const piece of parsePieces(text, strictness)) {
		if (piece.kind === "code") {
			const before = prose.join("\n");
			const label = before.slice(before.lastIndexOf("\n") + 1).trim();
			blocks.push({
				...position(piece, lines),
				prose: before,
				label,
				heading,
				section,
				comments
			});
			[prose, comments] = [[], []];
			continue;
		}
		const split = splitComments(piece.text);
		const visible = split.visible.replace(LAYOUT_TAG, "").replace(/\p{Zs}/gu, " ").trim();
		if (visible) {
			prose.push(visible);
			comments = [];
		}
		if (!visible || piece.text.trimEnd().endsWith("-->")) for (const comment of split.comments) comments.push(comment);
		if (piece.kind === "heading") heading = section = visible;
		else section = visible.split("\n").findLast(isTitle$1) ?? section;
	}
	return blocks;
}
function isTitle$1(line) {
	return /^(?:#{2,6} .{1,80}|(\*\*|__)[^*_`]{1,80}\1:?)$/.test(line.trim());
}
function parseComments(text, strictness) {
	return parsePieces(text, strictness).filter(({ kind }) => kind === "html").flatMap((piece) => splitComments(piece.text).comments.map((said) => ({
		line: piece.start + 1,
		text: said
	})));
}
function position(piece, lines) {
	const { start, end, text, quoted, fence } = piece;
	const first = lines[start] ?? "";
	const width = fence ? first.indexOf(fence.marker) : first.length - text.indexOf("\n");
	const prefix = /^[\s>*+\-.)\d]*/.exec(first.slice(0, Math.max(width, 0)))?.[0] ?? "";
	return {
		line: start + 1,
		textLine: start + 1 + (fence?.offset ?? 0),
		endLine: end,
		text,
		info: fence?.info ?? "",
		fence: fence?.marker ?? "",
		closed: fence?.closed ?? true,
		indent: prefix.replace(/[^\s>]/g, " "),
		quoted
	};
}
// src/read/content/patterns.ts
function anyOf(...patterns) {
	return new RegExp(patterns.map(({ source }) => source).join("|"));
}
function inOrder(...patterns) {
	return new RegExp(patterns.map(({ source }) => `(?:${source})`).join(""));
}
// src/read/claims/values.ts
const SIMPLE = anyOf(/^[bru]?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/, /^(?:true|false|null|undefined|NaN|None|True|False|nil|nan|-?(?:Infinity|inf)|Invalid [Dd]ate)\b/, /^[-+]?\d(?:[\w.:+/-]*\w)?(?: \d\d?:[\d:.+-]*\dZ?)?(?: [AP]M)?%?/, /^(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:\d\d? )?(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]* \d+(?:,? (?:GMT)?[\d:+-]+)*(?: [AP]M| GMT)?/, /^<[A-Za-z][^\n]{0,200}>/);
const OPENING = /^(?:[A-Z]\w*(?:\(\d+\))? (?=[[{])|[A-Za-z_][\w.]*(?=[({]))?[[({]/;
const BRACKET = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[()[\]{}]/g;
const ENDING = new RegExp(anyOf(/^ *(?:$|\n(?!to )|[;!?)]|[.,:](?!\S| ?[-\d])|<-|\/\/|#|[–—←✓✗]|\p{Extended_Pictographic})|^ +(?:\(|-+ |\| |\/ )/u, /^ +(?:but|instead|rather|and(?! `[^`]*` to )|which|as|when|if|for|because|since|not|while|whereas|however|here|now|too|in|on|with|from|after|there|so|according)\b/, /^ +(?:(?:is )?expect|should|actual|got|wrong|incorrect|correct|ok\b|bug\b)/), "iu");
const REMARK$1 = /\s(?:<-|\/\/|# |\((?=[A-Za-z ,!]{2})|but |instead |which |\p{Extended_Pictographic})|[,;] +[a-z]{2}/iu;
const WORDS = /\b(?:the|an?(?= [a-z]{2})|is|are|to|of|it|this|that|not?|be|same|some\w*|nothing|as|with|should|works?|fails?|errors?|wrong|correct|fine|ok)\b/i;
function literalAt(text) {
	const literal = SIMPLE.exec(text)?.[0] ?? bracketsAt(text);
	return literal !== void 0 && endsValue(text.slice(literal.length)) ? literal : void 0;
}
function endsValue(after) {
	return ENDING.test(after);
}
function literalsAt(text) {
	for (let end = 0;;) {
		const rest = text.slice(end);
		const last = literalAt(rest);
		const one = last ?? SIMPLE.exec(rest)?.[0] ?? bracketsAt(rest);
		if (one === void 0) return void 0;
		const gap = /^,? /.exec(rest.slice(one.length))?.[0] ?? "";
		if (last !== void 0 && !(gap && SIMPLE.test(rest.slice(one.length + gap.length)))) return text.slice(0, end + one.length);
		if (!gap) return void 0;
		end += one.length + gap.length;
	}
}
function unquotedAt(text) {
	const [value = ""] = (text.split("\n", 1)[0] ?? "").split(REMARK$1, 1);
	return value.trim() && !WORDS.test(value) && !/^\.{3}|^[?…]/.test(value) ? value.trimEnd() : void 0;
}
function callAt(text) {
	const name = /^(?:new )?[A-Za-z_$][\w$]*(?:\.[\w$]+)*(?=\((?!s\)))/.exec(text)?.[0];
	if (name === void 0) return void 0;
	let end = name.length;
	for (let call = bracketsAt(text.slice(end)); call !== void 0; call = bracketsAt(text.slice(end))) {
		end += call.length;
		end += /^(?:\.[A-Za-z_$][\w$]*)*/.exec(text.slice(end))?.[0].length ?? 0;
	}
	return end > name.length ? text.slice(0, end) : void 0;
}
function bracketsAt(text) {
	const opening = OPENING.exec(text)?.[0];
	if (opening === void 0) return void 0;
	let depth = 0;
	for (const { 0: mark, index } of text.slice(opening.length - 1).matchAll(BRACKET)) {
		if (mark.length === 1) depth += "([{".includes(mark) ? 1 : -1;
		if (depth === 0) return text.slice(0, opening.length + index);
	}
}
// src/read/markdown/sentences.ts
const PROSE_CHARS = 32768;
const SENTENCE_CHARS = 2e3;
const NOT_SAID = /~~[^~]{1,1000}~~|!?\[([^\][]{0,200})\]\([^()\s]{0,500}\)|https?:\/\/[^\s`]+/g;
const BOLD_VALUE = /(?<= )\*\*(-?\d[^*`]{0,60}|true|false|NaN|Invalid Date)\*\*(?![\w(*])/g;
const SENTENCE$2 = /(?:`[^`]*`|"[^"\n]*"|[^.!?]|[.!?](?!\s|$)|(?<=\b(?:e\.g|i\.e|vs))\.)+[.!?]?/g;
const PRINTED_ERROR = /^\W{0,4}(?:Uncaught )?[\w.]{0,80}(?:Error|Exception): /;
const SHORT_TITLE = /^(?:expected|actual|current|observed)(?: \w+){0,2}:?$/i;
function sentencesOf(text, blocks) {
	const sentences = [];
	let [section, titleLine] = ["", 0];
	for (const { said, line, quoted, isHeading } of runsIn(text, blocks)) {
		if (isHeading) [section, titleLine] = [said, line];
		const block = blocks.findLast(({ endLine, fence }) => endLine < line && endLine > titleLine && fence !== "`");
		for (const part of isHeading ? [] : partsOf$1(said)) {
			const previous = sentences.at(-1)?.above;
			const distance = previous && previous.block === block ? previous.distance + 1 : 0;
			sentences.push({
				text: part,
				line,
				quoted,
				section,
				...block && { above: {
					block,
					distance
				} }
			});
		}
	}
	return sentences;
}
function runsIn(text, blocks) {
	const runs = [];
	let [chars, goesOn] = [0, false];
	for (const { kind, quoted, start, text: whole } of parsePieces(text)) {
		goesOn &&= kind === "text" && !quoted;
		if (kind !== "text" && kind !== "heading" || chars > PROSE_CHARS) continue;
		const visible = withHiddenMarked(whole.slice(0, PROSE_CHARS).replace(/`{2,3}/g, "`")).replaceAll("￼", "");
		chars += visible.length;
		for (const [index, own] of visible.split("\n").entries()) {
			const [said, line, last] = [
				own.replace(/\p{Zs}/gu, " ").trim(),
				start + index + 1,
				runs.at(-1)
			];
			const isCode = blocks.some((block) => block.fence !== "`" && block.line <= line && line <= block.endLine);
			const isHeading = !quoted && (kind === "heading" || isTitle$1(said) || SHORT_TITLE.test(said));
			const inSpan = index > 0 && (last?.said.split("`").length ?? 1) % 2 === 0;
			const isLater = !isHeading && (inSpan || /^[a-z`]/.test(said)) && (last?.said.length ?? 0) < SENTENCE_CHARS;
			if (last && goesOn && isLater && !isCode) last.said += `\n${said}`;
			else if (!isCode) runs.push({
				said,
				line,
				quoted,
				isHeading
			});
			goesOn = !isCode && !isHeading && !quoted && !said.startsWith("File \"");
		}
	}
	return runs;
}
function partsOf$1(said) {
	const text = withCallsAsCode(said.slice(0, SENTENCE_CHARS).replace(NOT_SAID, "$1").replace(BOLD_VALUE, "`$1`"));
	return (PRINTED_ERROR.test(text) ? [said.split("\n", 1)[0] ?? ""] : text.match(SENTENCE$2) ?? []).map((part) => part.trim());
}
function withCallsAsCode(text) {
	const starts = /`[^`]*`|"[^"\n]*"|(?<![\w$.'])(?:new )?[A-Za-z_$][\w$]*(?:\.[\w$]+)*(?=\((?!s\)))/g;
	let [marked, from] = ["", 0];
	for (let found = starts.exec(text); found; found = starts.exec(text)) {
		if (/^[`"]/.test(found[0])) continue;
		const call = callAt(text.slice(found.index));
		if (call === void 0) break;
		marked += `${text.slice(from, found.index)}\`${call.replaceAll("`", "'")}\``;
		starts.lastIndex = from = found.index + call.length;
	}
	return marked + text.slice(from);
}
// src/read/content/noise.ts
const ERROR_START = anyOf(/^\s*(?:\+ Exception Group )?Traceback \(most recent call last\)|^\w+ +Traceback \(most recent/, /^\s*File "[^"]+", line \d+/, /^(?:Uncaught |Caused by: |E {2,})?(?:[A-Za-z_]\w*[.:\\]{1,2})*[A-Z]\w*(?:Error|Exception)(?: \[\w+\])?:(?: |$)/, /^(?:Error|\w+\.error): |^Uncaught\b|^AssertionError$/, /^Exception in thread |^(?:[a-z]+\.){2,}\w+(?:Exception|Error)$|^panic: |^fatal error: /, /^(?:thread|task) '.*' (?:panicked|failed|has overflowed)/, /^(?:PHP )?(?:Fatal|Parse) error: |^error(?:\[\w+\])?: |^\S+:\d+:(?:\d+:)?(?: \d+:\d+:?)? (?:fatal )?error\b/, /^\S+:\d+:in [`'].*': /, /^\S+:\d+ Uncaught |^Segmentation fault|^==\d+== ?ERROR|^terminate called |^\S+\.go:\d+:\d+: |^Aborted \(core|^\S+: \S+:\d+: .* Assertion .* failed|^[A-Z].* at \S+ line \d+\.$/, /^(?:\S+ - |\S+: )?(?:error )?TS\d{4,5}: |^(?:Argument of type|Type|Property) '.*'|^No overload matches/, /^\S{0,60}lua(?:jit|[\d.]*)(?:\.exe)?: {1,2}\S+:\d+: |^Process finished with exit code \d+ \(interrupted by/);
const TYPE_ERROR$1 = /\b(?:TS|ts\()\d{4}|is not assignable to|does not exist on type|No overload matches/;
const LOG = anyOf(ERROR_START, anyOf(/^\s*at (?:async |new )?[\w$<>./[\] -]+ ?\((?:.*:\d+|Native|Unknown|<anon|native|index )|^\s*at \S+:\d+/, /^\s+at [\w$.<>]+$|^\S*@\S+:\d+:\d+$/, /^\s*(?:from )?\S+:\d+:in [`']|^\s*#\d+ +(?:0x|\S+\(\d+\): |\{main\})|^\s*\d+: +0x[\da-f]+|^goroutine \d+ \[/, /^\s+\S+\.go:\d+/, /^-{1,6}> ?\d+ |^<ipython-input-|^Cell In ?\[|^File \S+:\d+|^\S+\.p(?:y|yx|xi) in \S+\(|^stack (?:back)?trace(?:back)?:/, /^\s+in \w+ \((?:at|created by) /), anyOf(/^\s*(?:\w+ +)?\[?\d{4}[-/]\d\d[-/]\d\d[T _]\d\d:|^\s*\[?\d\d:\d\d:\d\d\b|^[A-Z][a-z]{2} +\d+ \d\d:\d\d/, /^[IWEF]\d{4} \d\d:|^(?:ts|time|level)=\S+ \w+=/, /^\s*\[ ?(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|info|warn|error|debug)\b/, /^(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL|FAIL|FAILED|PASS|PASSED)(?::| +[^ =])/, /^\s*(?:[Ww]arning|[Ee]rror|[Nn]ote|fatal|help|Deprecated|Notice)(?:\[\w+\])?: \S+ \S/, /^npm (?:ERR!|WARN|error|warn)|^g?make(?:\[\d+\])?: |^usage: |^[\w.-]+: (?:error|warning|cannot|invalid)\b/, /^CMake (?:Error|Warning)|^Exception ignored |^[A-Z]\w+Warning: |^(?:GET|POST|PUT|DELETE) (?:https?:)?\//, /^\d+\.\d+ +\d+\.\d+[ :]/, /^\s*(?:[A-Z]:)?[\w./\\<>~@+-]+\.?\w*:\d+(?::\d+)?:? +\S|^\S+\(\d+(?:,\d+)?\) ?: (?:fatal )?(?:error|warning)/, /: undefined reference to |^E {3}|^> {3,}(?:assert|raise|\w+[.(])|^In file included from |^\s*--> \S+:\d+|^\s*\d* +\| +[\^~-]|^\s*~*\^[\^~]*$/, /^\s*(?:Compiling|Collecting|Downloading|Installing|Building|Running|Finished|Loading|Requirement already|Successfully|Cloning into|Process finished) [^\s=]/, /^={3} RUN |^--- FAIL: |^={3,} .* ={3,}$|^_{3,} .* _{3,}$|^\s*\[ ?\d+%\] |^\[\d+\/\d+\] |^\d+\/\d+ \[[=>.]/, /^HTTP\/[\d.]+ \d{3}|^-?(?:ba|z)?sh: |: (?:command not found|No such file or directory|Permission denied)$/, /^[-dl](?:[r-][w-][xst-]){3}[ @+.]|^\((?:gdb|lldb|Pdb)\) |^(?:> )?\S+\.py\(\d+\)\S+\(\)$|^(?:\(\w+\) )?(?:PS )?[A-Z]:\\|^[│├└]/, /^\[\S+\.rs:\d+[\d:]*\] |^\w+\(\d+\.[\d.]+\S*\) \S+:/, /^(?:\[pid +\d+\] |\d+ +)?[a-z_\d]+\(.*\) += (?:-1 E[A-Z]+|\d+|0x[\da-f]+|\?)(?: [(<].*)?$/, /^\w+ = <[\w.]+[ :][^<]*>$/, /^[\w-]+(?: [\w.]+=\S+)+ (?:\w+\.[\w.]+|msg|level)=\S/, /^(?:\w+ )?(?:[a-z]\w*=[^\s,;]+ ){3}/, /^(?:=>)? {1,6}\d+\| +[^\s\d]/, /^\s*\[[^\]\s]+\] ?=>(?: [^,]*)?$|^(?:Array|\w+ Object) ?\(?$|^\s*(?:object\([\w\\]+\)[#[]\d|array\(\d+\) \{$|string\(\d+\) ")/));
const VERSION$2 = anyOf(/^\s*(?:- )?(?!return|print|echo|sleep|puts|use|say|p )[A-Za-z@_][\w@/.+() -]{0,40}(?::\s*|\s+|==|@)(?:version:? )?[v^~]?\d+\.\d+(?:[.\w+-]*)(?:$|\s+[(\w[-])/, /^\s*v?\d+\.\d+\.\d+\S*(?:$| \()/, /^\s*(?:- )?(?:OS|CPU|Memory|Shell|Platform|System|Binaries|Browsers|Kernel|Commit|commit-hash|host|machine|executable)(?: \w+)? ?:(?:\s|$)/, /^(?:Linux|Darwin) \S+ +\d|^go version go|^INSTALLED VERSIONS|^GO[A-Z]+=|^Summary of my perl/);
const DIFF = /^(?:diff --git |@@ -\d+(?:,\d+)? \+\d|--- a\/|\+\+\+ b\/)/;
const DATA = anyOf(/^\s*"[^"]*" ?: |^\s*<\/?[A-Za-z!][\w:.-]*(?:[ >/]|$)|^<\?xml|^\[[\w.:" -]+\]$|^\.\. \S+::/, /^(?:FROM \S+[:/]\S+|FROM \S+$|RUN |COPY |WORKDIR )|^[A-Z_]+\([^()]*\) = .*[^;]$/, /^(?:cmake_minimum_required|find_package|add_executable|target_link_libraries) ?\(|^(?:set|SET) ?\([A-Z_]{4,} [^=]/);
const SENTENCE$1 = anyOf(/^\s*(?:[-*] (?:\[.\] )?|\d+\. )?[("]?(?:(?:[A-Za-z][a-z'’]*|[A-Z]{2,6}|`[^`]{1,40}`)[,.:]? ){4}[A-Za-z`]/, /^\s*https?:\/\/\S+$/);
const FILLER = "(?:[Tt]he|I|was|are|have|has|[Ww]e|you|my|which|but|should|will|can|does|be|an|that|to|[Tt]his is)";
const ENGLISH = new RegExp(`(?:^| )(?:${FILLER} [A-Za-z]+ [A-Za-z]{2}|[A-Za-z]+ ${FILLER} [A-Za-z]{2}|[A-Za-z]+ [a-z]+ ${FILLER} )`);
const PLACEHOLDER = /^(?:n\/?a|none|no|nothing|todo|tbd|_?no response_?|[.…-]+|<[\w ]+>|<summary>.*|<\?php|no error(?: messages?|s?(?=\.))|(?:paste|put|insert|add|your)\b.{0,60}\b(?:here|code))\.?$/i;
// src/read/content/remember.ts
const MAX_ENTRIES = 1e5;
function remembering(compute) {
	const known = new Map();
	return (line) => {
		const value = known.get(line) ?? compute(line);
		if (known.size >= MAX_ENTRIES) known.clear();
		known.set(line, value);
		return value;
	};
}
// src/read/content/signs.ts
const C_FAMILY = anyOf(/^#\s?(?:define|ifn?def|pragma|endif)\b/, /^(?:static |const |unsigned )*(?:int|void|char|double|float|long|size_t|u?int\d+_t) \*?\w+ ?[(=[;]/, /\b(?:f?printf|malloc|sizeof)\(.*;$/);
const C_MAIN = /\bmain ?\(/;
const SCRIPT$1 = anyOf(/\bconsole\.\w+\(|\brequire\(['"]|\bmodule\.exports\b|\w\.prototype\.\w/, /\b(?:JSON|Object|Promise|React|ReactDOM|document|window)\.[a-z]\w+\(/, /^import (?:['"]|.* from ['"]|\{$)|^\} from ['"]|^export (?:default|const|function|class|async|let|\{)/, /^(?:const|var) (?:[\w$]+|\{.*\}|\[.*\]) ?= ?\S|^(?:async )?function\*? ?[\w$]* ?\([^$]*\) ?\{|^['"]use strict['"]/);
const SCRIPT_LIKELY = /^let [\w$]+ ?=|\) => |[=!]== |\bawait |\bthis\.\w|\bnew [A-Z]\w*\(|^class \w+ (?:extends|\{)|\bundefined\b/;
const TYPE_FIRST = anyOf(/^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* ?= ?\S.*[;(]$|^(?:public |private |static )*void (?!function\b)\w+ ?\(.*\) ?(?:throws .*)?\{$/, /^(?:static |unsigned )*(?:int|char|long|double|float) \*?\w+(?:\[\d*\])* ?[=,;].*;$|^for ?\((?:int|long) \w/);
const RUST_MAIN = /^(?:pub )?fn main ?\(\)/;
const NEVER_SCRIPT = anyOf(TYPE_FIRST, RUST_MAIN, /^[\w, ]+ := |^\{ \w+ = "" \},$/);
const SIGNS = {
	python: {
		semicolons: false,
		mention: /\b(?:python3?|pip|traceback)\b|\.py\b/gi,
		sure: anyOf(/^from [\w.]+ import [\w*(]/, /^import [a-z_]\w*(?:\.\w+)*(?: as \w+)?(?:, ?[\w.]+(?: as \w+)?)*(?: *#.*|; ?\w.*)?$/, /^import [A-Z]\w*(?: as \w+)?$/, /^(?:async )?def \w+ ?\((?:.*\)(?: ?->.*)?:|$)|^class \w+(?:\(.*\))?:(?: |$)/, /^(?:if|elif|while|with|except) .*[^ ]:(?: *#.*)?$|^for [\w, ()]+ in .*:|^(?:try|except|finally):/, /\b(?:np|pd|plt|tf|cv2|torch|os\.path|sys)\.\w+[(.]|\b__[a-z]+__\b|\blambda[\w ,]*:|\bf["'].*\{/, /\bin range\(|=(?:True|False|None)\b/),
		likely: anyOf(/^print ?\(.*[^;]$|^print [\w"']|\bself\.\w|\b(?:True|False|None)\b|^else:|^assert |^raise \w+\(|\(\w+=[^=>]/, /, \w+=[^=>]|\b(?:len|range|repr|input)\(/),
		never: anyOf(TYPE_FIRST, RUST_MAIN, /^for \w+ in .*; do\b/)
	},
	javascript: {
		mention: /\b(?:javascript|node(?:js)?|npm)\b|\.m?js\b/gi,
		sure: SCRIPT$1,
		likely: SCRIPT_LIKELY,
		never: NEVER_SCRIPT
	},
	typescript: {
		sure: anyOf(SCRIPT$1, /^(?:export )?(?:interface \w+(?:<.*>)? (?:extends|\{)|type \w+(?:<.*>)? = |declare (?:const|function|class|module))/),
		likely: anyOf(SCRIPT_LIKELY, /\w\??: (?:string|number|boolean|any|unknown|void)\b/),
		never: NEVER_SCRIPT
	},
	ruby: {
		semicolons: false,
		mention: /\bruby\b|\.rb\b/gi,
		sure: anyOf(/^require(?:_relative)? ['"]|^puts\b|^pp? [/"'[].*[/"'\]]\.[a-z]|^gem ['"]|\bdo \|[\w, *]+\||\{ ?\|[\w, ]+\| |^attr_\w+ :/, /^(?:elsif|rescue)\b|# frozen_string/, /^def (?:self\.)?\w+[?!]?(?:\(.*\))?$|^class [\w:]+ < [A-Z]|^module [A-Z][\w:]*$|\b[A-Z]\w*\.new\b/, /^(?:describe|it|context) .* do$/),
		likely: /^end$|^pp? [\w[:"']|\bnil\b|#\{|[( ]:[a-z_]+\b|&\.\w|# ?=> |^class [A-Z]\w*$|^@\w+ = |\.to_[sia]\b/
	},
	php: {
		semicolons: true,
		mention: /\bphp\b/gi,
		sure: anyOf(/^<\?php|\b(?:var_dump|print_r|var_export)\(|^(?:use|namespace) \w+\\|\bfunction \w* ?\(.*\$\w|\$this->/, /^foreach ?\(.* as \$|^\$\w+ = new \\?[A-Z]/),
		likely: /^\$\w+(?:\[.*\])? ?\.?= .*[;[(]$|\$\w+->\w|^echo .*;$|\b[A-Z]\w+::[a-z]\w*\(.*\$/
	},
	perl: {
		semicolons: true,
		mention: /\bperl\b/gi,
		sure: /^use (?:strict|warnings|utf8|feature|v?5\.\d|[A-Z]\w+::[A-Z])|\bmy [$@%(]|^sub \w+ ?\{|=~ [sm]?\/|\bqw[(/]/,
		likely: /^(?:print|say|die) .*;$|\$_\b|@_\b/
	},
	lua: {
		semicolons: false,
		mention: /\blua(?:jit)?\b/gi,
		sure: anyOf(/^local (?:function )?[\w, ]+ ?[=(]|\b(?:i?pairs|setmetatable|tostring|pcall)\(|^(?:else)?if [^;]* then$/, /^for \w+ ?= ?.*,.* do\b|\bvim\.[a-z]+[.(]|\brequire ?\(?['"][\w.-]+['"]\)?[\w.]* ?\{/),
		likely: /^end\)?$|^function [\w.:]+\(.*\)$| ~= |\bnil\b|^print\(.*\)$| \.\. /
	},
	sql: {
		sure: anyOf(/^(?:select\b.*(?:\bfrom\b.*)?;$|create (?:temp\w* |unique |virtual )?(?:table|index|view|trigger) \S+ ?(?:\(|as|on|using|if|not)|insert into \S+ ?(?:\(|values|select)|pragma \w+.*;|with recursive )/, /^(?:SELECT|CREATE (?:OR REPLACE|TABLE|INDEX|VIEW|DATABASE|DICTIONARY|FUNCTION)|INSERT INTO|DELETE FROM|DROP TABLE|PRAGMA|UPDATE \w+ SET)\b/),
		likely: /^(?:FROM|WHERE|GROUP BY|ORDER BY|VALUES|JOIN)\b/
	},
	c: {
		semicolons: true,
		sure: /^#\s?include ?[<"][\w./-]+\.h[>"]|^int main ?\(/,
		likely: C_FAMILY,
		never: RUST_MAIN,
		main: C_MAIN
	},
	cpp: {
		semicolons: true,
		sure: anyOf(/^#\s?include ?[<"][\w./-]+[>"]|^(?!use |let ).*\b(?:std|cv|fmt|boost)::[a-z_A-Z]+\b(?!::).*[;{]$/, /^int main ?\(|^using namespace |^template ?<|\bcout ?<<|^(?:const )?auto&? \w+ ?=/),
		likely: C_FAMILY,
		never: RUST_MAIN,
		main: C_MAIN
	},
	go: {
		semicolons: false,
		sure: anyOf(/^package [a-z_]+$|^func (?:\(.*\) )?\w+[[(]|^import \($|\bfmt\.[A-Z]\w+\(|\berr != nil\b/, /^type \w+ (?:struct|interface) ?\{/),
		likely: /\w := |^defer |^import "/,
		main: /^func (?:main\(|Test\w*\(\w+ \*testing)/m
	},
	rust: {
		semicolons: true,
		mention: /\b(?:rust|rustc|cargo)\b|\.rs\b/gi,
		sure: anyOf(/^(?:pub(?:\(\w+\))? )?(?:async |unsafe |const )*fn \w+ ?[<(]|^(?:pub )?use \w+::[\w:{}*, ]+;|^let mut /, /^#!?\[\w+.*\]$/, /^(?:unsafe )?impl\b.*[{>]|^(?:pub )?(?:trait|mod) \w+.*[{;}]$|^extern crate |^macro_rules!|^[a-z_:]+! \{$/, /\b(?:e?println|vec|assert(?:_eq)?|format|panic|dbg)! ?[([]/),
		likely: anyOf(/^let (?:\w+|\(.*\))(?:: .*)? = .*;|&mut |&self\b|\.unwrap\(\)|^(?:pub )?(?:struct|enum) \w+/, /\b[iu](?:8|32|64|size)\b/),
		never: TYPE_FIRST,
		main: /\bfn main ?\(/
	},
	java: {
		semicolons: true,
		mention: /\b(?:java|jdk)\b/gi,
		sure: anyOf(/^import (?:static )?[a-z]+\.[\w.*]+;|^package [a-z]+\.[\w.]+;|\bSystem\.(?:out|err)\./, /^public (?:final |abstract )?(?:class|interface|enum|record|static|void) |^@(?:Test|ParameterizedTest|Override)\b/),
		likely: /^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* ?=(?: ?.*[;(]|(?: [A-Z]\w*)?$)|^(?:private|public|protected) .*[;{]$/,
		main: /\bvoid main ?\(|^(?:public )?(?:static )?void test\w* ?\(\)|^\s*@(?:Test|(?:Parameterized|Repeated)Test|TestFactory|Theory)\b|\bextends TestCase\b/
	}
};
const FOREIGN = anyOf(/^(?:private )?(?:val \w+ ?[=:](?!.*(?:;|\) \{)$)|fun \w+ ?[=:(])/, /^func \w.*\) -> |^guard let |: CG[A-Z]|^\w+ <- \w|^set \w+=| \^$|^:[a-z]{3,} /, /^using [A-Z][\w.]*;|\{ get;|^foreach \(var |\bConsole\.Write|[( ][$@]"[^"]*"[,;)]|^\[[A-Z]\w+(?:\(.*\))?\]$/, /^(?:public|private|internal) (?:\w+ )?(?:(?:partial|struct|string|bool|Task)\b|class \w+ : )|\bawait [\w.]+Async[(<]/, /^(?:public|override|private|@objc) (?:func|extension) |^import (?:UIKit|Foundation)$/, /^@(?:implementation|interface \w+ :|end$)|^[-+] ?\(\w+ ?\*?\)\w|^\[\[?\w[\w.]* \w+[:\]].*;$|^#import /);
const CODE = anyOf(/^(?:(?:const|let|var|local|my|our) )?[\w$@*([](?:[\w$@.*[\]'"():>-]|, ?){0,80} {0,20}(?:[-+*/|&%:.]|\*\*|\/\/|<<|>>)?=(?![=>])/, /^[\w.]+(?:\[[^\]]{0,80}\]|: [\w[\], |.]{1,60}) = /, /^(?:await |new |return |assert |del |yield |throw )?[\w$@\\([][\w$.:>\\[\]'"-]*[!?]?\(/, /^(?:\[.*\]|\(.*\)|"[^"]*"|'[^']*')\.[a-z]\w*\(.*\)$/, /^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* =(?: \S+(?: \S+)?\(|(?: [A-Z]\w*)?$)|^\.[a-z]\w*\(/, /^(?:WHERE|GROUP BY|ORDER BY|LIMIT|VALUES)\b|^assert \S+ (?:[=!<>]=|is|in) |^\(.*\w\(.*\) [=!]= \S/, /[;{]$|[\w)>] \{.*\}$|^[)\]}]+[,;]?$|^(?:return|pass|break|continue|end|else)\b[^.]{0,40}$|^@[\w.]+(?:\(|$)/);
// src/read/content/lines.ts
const LINE_CHARS$2 = 160;
const COMMENT = /^\s*(?:$|\/\/|\/\*.*\*\/$|--(?: |$)|#(?!\s?(?:include|define|ifn?def|pragma)\b|!?\[|\d+ +(?:0x|\/|\{)))/;
const LONG_TEXT = /"""|'''|`|(?:^|\s)\/\*|<<<?[-~]?(?: ?["']|(?= ?[A-Z_]{2}) ?)(\w{2,})|^(__END__|__DATA__)|\br#"|\bR"\(/g;
const TEXT_ENDS = {
	"/*": "*/",
	"r#\"": "\"#",
	"R\"(": ")\""
};
const LABELLED_CODE = /^\s*[a-z]+: [^`‘]*(?:\);|\d;|\{|['"\w]['")],)$/;
const NOISE = [["diff", DIFF], ["log", LOG]];
const NOT_CODE = [
	["version", VERSION$2],
	["data", DATA],
	["prose", SENTENCE$1]
];
const SURE_SIGNS = Object.values(SIGNS).map(({ sure }) => sure);
const kindOf$1 = remembering(findKind);
function clip(line) {
	return (line.length > LINE_CHARS$2 ? line.slice(0, 130) + line.slice(-30) : line).trimEnd();
}
function classifyLines(text) {
	let closer = "";
	return text.replace(/\n$/, "").split("\n").map((whole) => {
		const line = clip(whole);
		const kind = closer ? "quiet" : kindOf$1(line);
		if (closer || kind === "code" || kind === "other" || /^\s*\/\*/.test(line)) closer = openText(whole, closer);
		return {
			kind,
			text: line
		};
	});
}
function classifyLine(statement) {
	const text = clip(statement.split("\n", 1)[0] ?? "");
	return {
		kind: kindOf$1(text),
		text
	};
}
function findKind(line) {
	if (COMMENT.test(line) || /^\s*(?:\/\*|"""|''')/.test(line)) return /^\s*["']/.test(line) ? "other" : "quiet";
	const noise = NOISE.find(([, pattern]) => pattern.test(line));
	if (noise && !LABELLED_CODE.test(line)) return noise[0];
	const code = line.trimStart().replace(/; *\/\/.*/, ";");
	const plain = NOT_CODE.find(([, pattern]) => pattern.test(line))?.[0];
	if (plain === "prose" && /^(?:[-*] |\d|[A-Z][a-z]*,? |http)/.test(code)) return plain;
	if (!plain && !/[;{]$/.test(code) && ENGLISH.test(bareCode(code))) return "prose";
	if (plain === "data" || plain === "version" && !code.endsWith(";")) return plain;
	return CODE.test(code) || SURE_SIGNS.some((sign) => sign.test(code)) ? "code" : plain ?? "other";
}
function bareCode(line) {
	return line.replace(/"[^"]*"?|(?<![A-Za-z]{2})'[^']*'?|`[^`]*`?|(?:^|\s)(?:#|\/\/|\/\*|-- ).*/g, "\"\"");
}
function openText(line, closer) {
	let from = 0;
	for (let open = closer;;) {
		if (open) {
			const end = line.indexOf(open, from);
			if (end < 0) return open;
			from = end + open.length;
		}
		LONG_TEXT.lastIndex = from;
		const [mark, document, rest] = LONG_TEXT.exec(line) ?? [];
		if (rest) return "\n";
		if (mark === void 0) return "";
		from = LONG_TEXT.lastIndex;
		if (mark === "`" && !/[=(,\w] ?`$/.test(line.slice(Math.max(from - 3, 0), from))) return "";
		open = document ?? TEXT_ENDS[mark.trim()] ?? mark;
	}
}
function indentOf(line) {
	return line.length - line.trimStart().length;
}
function count(lines, kind) {
	return lines.reduce((sum, line) => sum + Number(line.kind === kind), 0);
}
// src/read/language.ts
function languageNamed(word, languages) {
	const typed = word.toLowerCase();
	return languages.find(({ name }) => name === typed) ?? languages.find(({ fences }) => fences.includes(typed));
}
function requireLanguage(word, languages) {
	const language = languageNamed(word, languages);
	if (!language) throw unknownLanguage(word, languages);
	return language;
}
function unknownLanguage(word, languages, blocks) {
	const names = languages.map(({ name }) => name);
	const guess = word.length > 3 ? require_core.nearest(word, names, word.length > 5 ? 2 : 1) : void 0;
	return new require_core.NoticeError("unknown-language", `${require_core.quoted(word)} is not a language that runs here.${guess ? ` Did you mean \`${guess}\`?` : ""} Use one of ${names.join(", ")}, or add it under \`languages\` in the settings.`, { blocks });
}
function languageOfFile(path, text, languages) {
	const name = path.toLowerCase();
	const byShebang = languageOfShebang(text, languages);
	const matching = languages.filter(({ extensions }) => extensions.some((end) => name.endsWith(end)));
	return matching.length === 0 || name.endsWith(".sh") ? byShebang ?? matching[0] : matching[0];
}
function languageOfShebang(text, languages) {
	const program = /^\n?#! ?\S*\/(?:env (?:-S )?)?([a-z]+)/.exec(text.slice(0, 200))?.[1];
	return program ? languageNamed(program === "node" ? "javascript" : program, languages) : void 0;
}
// src/read/content/tags.ts
const words = (text) => text.split(" ");
const ALIASES$1 = {
	python: words("python2 python3 py3 pycon ipython ipython3 python-repl python-console doctest"),
	javascript: words("jsx node nodejs es6"),
	typescript: words("tsx"),
	ruby: words("irb"),
	go: words("golang"),
	rust: words("rustc"),
	cpp: words("cxx cc"),
	bash: words("zsh shell console terminal shell-session sh-session bash-session shellsession shell-script")
};
const LOOSE = words("shell console terminal shell-session sh-session bash-session shellsession");
const KINDS$1 = {
	plain: words("text txt plain plaintext none code raw nohighlight no-highlight run repro skip file"),
	output: words("output out stdout stderr result log logs error traceback pytb python-traceback stacktrace backtrace"),
	diff: words("diff patch udiff"),
	data: words("json jsonc json5 jsonl yaml yml toml ini cfg conf config properties env dotenv csv tsv xml html svg css scss less md markdown mdx rst restructuredtext tex latex math mermaid dot graphql proto http regex dockerfile docker make makefile cmake gradle nginx apache gitignore asm gas llvm suggestion [tasklist] vue svelte jinja hcl terraform")
};
function readTag(tag, languages) {
	const alias = Object.keys(ALIASES$1).find((name) => ALIASES$1[name]?.includes(tag));
	const language = (languageNamed(tag, languages) ?? languageNamed(alias ?? "", languages))?.name;
	if (language) return {
		kind: "language",
		language,
		named: LOOSE.includes(tag) ? void 0 : language
	};
	return { kind: Object.keys(KINDS$1).find((name) => KINDS$1[name].includes(tag)) ?? (tag ? "foreign" : "plain") };
}
function isShell(language) {
	return language === "bash" || language === "sh";
}
function kindOf(tag, languages) {
	return readTag(tag, languages).named ?? tag.replace("yml", "yaml");
}
// src/read/content/tokens.ts
const [HASH, SLASHES, DASHES] = [
	/#.*/,
	/\/\/.*|\/\*[^]*?(?:\*\/|$)/,
	/--\[\[[^]*?(?:\]\]|$)|--.*/
];
const ON_ONE_LINE = /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/;
const OVER_LINES = /"(?:\\[^]|[^"\\])*"?|'(?:\\[^]|[^'\\])*'?/;
const BACKTICKS = /`(?:\\[^]|[^`\\])*`?/;
const TRIPLE = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const PATTERN = /(?<=^|\n|\bp |[(,=:!&|?~[] ?)\/(?![/* >])(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\\n[]){1,200}\/[a-z]*/;
const DOCUMENT = /<<[<~-]?["']?(?<end>[A-Z_]{2,20})\b[^]*?(?:\n[ \t]{0,40}\k<end>\b|$)/;
const C_LIKE = {
	comment: SLASHES,
	text: anyOf(/\bR"\([^]*?(?:\)"|$)/, TRIPLE, ON_ONE_LINE, BACKTICKS)
};
const SCRIPT = {
	comment: anyOf(SLASHES, /^#!.*/),
	text: anyOf(ON_ONE_LINE, BACKTICKS, PATTERN)
};
const SHELL = {
	comment: /(?<!\S)#.*/,
	text: anyOf(DOCUMENT, OVER_LINES)
};
const PERL_LIKE = {
	comment: anyOf(/(?<!\$)#(?!\{).*/, /\n__(?:END|DATA)__[^]*/),
	text: anyOf(DOCUMENT, /(?:%[wiqQ]|\bq[qw]?)[[({][^\])}]{0,400}[\])}]/, OVER_LINES, PATTERN)
};
const LEXICON = {
	python: {
		comment: /#.*/,
		text: new RegExp(`(?:\\b[rbfuRBFU]{1,2})?(?:${anyOf(TRIPLE, ON_ONE_LINE).source})`)
	},
	bash: SHELL,
	sh: SHELL,
	javascript: SCRIPT,
	typescript: SCRIPT,
	ruby: PERL_LIKE,
	perl: PERL_LIKE,
	php: {
		comment: anyOf(SLASHES, HASH),
		text: anyOf(DOCUMENT, OVER_LINES)
	},
	lua: {
		comment: DASHES,
		text: anyOf(/\[\[[^]*?(?:\]\]|$)/, ON_ONE_LINE)
	},
	sql: {
		comment: anyOf(DASHES, /\/\*[^]*?(?:\*\/|$)/),
		text: OVER_LINES
	},
	rust: {
		comment: anyOf(SLASHES, /#!?\[[^\]\n]{0,200}\]/),
		text: /\bb?r#"[^]*?(?:"#|$)|\bb?r"[^"]*"?|(?:\bb)?"(?:\\[^]|[^"\\])*"?|b?'(?:\\[^']{0,9}'?|[^'\\])'/
	}
};
const scanners = new Map();
function scannerFor(language) {
	const { comment, text: quoted } = LEXICON[language] ?? C_LIKE;
	const scanner = scanners.get(language) ?? new RegExp(`(${comment.source})|${quoted.source}`, "g");
	scanners.set(language, scanner);
	return scanner;
}
function bareText(text, language) {
	return text.replace(scannerFor(language), (_, remark) => remark === void 0 ? "\"\"" : "");
}
// src/read/claims/statements.ts
const BODY_AFTER = /(?:\)(?:[\w\s:<>&*,.[\]-]{0,60})|=>|\b(?:else|try|do|finally|loop|(?:if|for|class|impl) .*))\s*$/;
const GOES_ON$3 = /^\s*(?:\??\.(?!\.)|[?:]\s|&&|\|\||<<|\+ )/;
const UNFINISHED = /(?:[\\,=.]|&&|\|\||=>|<<|(?<!import) [-+*/?])$/;
const COMMENT_MARK = /^\s*(?:\/\/+|#+|--|\/\*+|\*(?!\/)) ?|\s*\*\/$/g;
const LOOK_BACK_CHARS = 80;
const STATEMENT_LINES = 200;
function outlineOf(code, language) {
	const { plain, bare, comments } = withoutComments(code, language);
	const statements = [];
	const open = [];
	const filled = bare.flatMap((text, index) => text.trim() ? [{
		text: text.trimEnd(),
		line: index + 1
	}] : []);
	let start;
	for (const [index, { text, line }] of filled.entries()) {
		start ??= line;
		for (const { 0: bracket, index: at } of text.matchAll(/[()[\]{}]/g)) if (")]}".includes(bracket)) start = open.pop()?.line ?? start;
		else open.push({
			line: start,
			isBody: bracket === "{" && opensBody(text, at, language)
		});
		if (open.at(-1)?.isBody === false || text.endsWith("\0") || UNFINISHED.test(text.slice(-8)) || GOES_ON$3.test(filled[index + 1]?.text ?? "")) continue;
		const nested = open.length > 0 || language === "python" && /^\s/.test(bare[start - 1] ?? "");
		const own = plain.slice(start - 1, Math.min(line, start + STATEMENT_LINES)).join("\n");
		if (!/[{:]$/.test(text)) statements.push({
			line: start,
			endLine: line,
			code: own.trim(),
			nested
		});
		start = void 0;
	}
	return {
		statements,
		comments
	};
}
function opensBody(line, at, language) {
	const before = line.slice(Math.max(at - LOOK_BACK_CHARS, 0), at);
	return language !== "python" && (BODY_AFTER.test(before) || at < LOOK_BACK_CHARS && line.trim() === "{");
}
function withoutComments(code, language) {
	const comments = [];
	let [plain, bare, line, from] = [
		"",
		"",
		1,
		0
	];
	for (const { 0: text, 1: comment, index } of code.matchAll(scannerFor(language))) {
		const between = code.slice(from, index);
		const lines = text.split("\n");
		line += between.split("\n").length - 1;
		const trailing = between.slice(between.lastIndexOf("\n") + 1).trim() !== "" || from > 0 && !between.includes("\n");
		for (const [offset, own] of comment === void 0 ? [] : lines.entries()) comments.push({
			line: line + offset,
			text: own.trim().replace(COMMENT_MARK, ""),
			trailing: trailing && !offset
		});
		const breaks = "\n".repeat(lines.length - 1);
		plain += between + (comment === void 0 ? text : breaks);
		bare += between + (comment === void 0 ? `"${breaks.replaceAll("\n", "\0\n")}"` : breaks);
		[line, from] = [line + lines.length - 1, index + text.length];
	}
	const rest = code.slice(from);
	return {
		plain: (plain + rest).split("\n"),
		bare: (bare + rest).split("\n"),
		comments
	};
}
const PRINTS = /^(?:[\w.:]*\b(?:p?print\w*|Print\w*)!?|console\.\w+|puts|pp?|echo|var_dump|(?:std::)?c(?:out|log))\b/;
const DECLARES = /^(?:import|from|use|using|package|export|def|class|function|return|if|for|while|type|interface|del|pass)\b|^[#@]/;
const ASSIGNS = /^[\w$\s.,:<>&*[\]{}]{1,200}(?:[-+*/|:]|\?\?)?(?<! [<>])=(?![=>~])/;
function roleOf$1({ code }) {
	if (DECLARES.test(code) || /^[)\]};\s]*$/.test(code)) return "other";
	if (ASSIGNS.test(code)) return "assigns";
	return PRINTS.test(code.slice(0, LOOK_BACK_CHARS)) ? "prints" : "expression";
}
function statementKey(code) {
	return code.replace(/\s+|;$/gm, "").replaceAll("\"", "'").replace(/^(?:print|console\.log)\((.*)\)$/, "$1");
}
// src/read/claims/checks.ts
const SCRIPT_TESTS = /^[ \t]{0,40}(?:(?:describe|it|test)(?:\.\w+){0,2}\((?:""|\[)|(?:await )?expect\()/m;
const TESTS = {
	python: /^(?:async )?def test\w*\(|^class (?:Test\w*[(:]|\w+\([\w.]*TestCase\))/m,
	javascript: SCRIPT_TESTS,
	typescript: SCRIPT_TESTS,
	go: /^func Test\w*\(\w+ \*testing\.T\)/m
};
const STARTS_ITS_TESTS = /\b(?:unittest|pytest)\.main\(|^(?: {4})?test\w*\((?!""|\[)|^func main\(/m;
const ASSERTS = /\b(?:(?:static_)?assert\w*(?:!?\(|\.\w+\(| [^=\s])|expect\(.*\)\s{0,40}\.(?:to|not|re)|pytest\.raises\()|\bt\.(?:Error|Fatal|Fail)|@Test\b/;
const SAYS_IT_PASSES = /\b(?:this (?:test|assert\w*)|currently) passes\b|\bpasses,? but\b/i;
const SAYS_TYPE_ERROR = /\btype[- ](?:check\w* )?errors?\b|\b(?:typescript|ts|tsc|compiler?) (?:errors?|complains)\b|(?:\bnot|n['’]t|fails? to) (?:type-?check|compile)\b/i;
const ASKS_FOR_REFUSAL = anyOf(/\b(?:[Ss]hould|must) (?:be (?:disallowed|rejected|forbidden|prohibited|refused|an? (?:[\w-]+ )?error)|fail|throw|raise)\b/, /\b(?:[Ss]hould|must)(?: not|n['’]t) (?:compile|be (?:allowed|accepted|permitted))\b/, /^\W*(?:[Dd]isallow|[Rr]eject|[Ff]orbid|[Pp]rohibit) /);
function holdsTests(code, language) {
	const bare = TESTS[language] ? bareText(code, language) : "";
	return TESTS[language]?.test(bare) === true && !STARTS_ITS_TESTS.test(bare);
}
function claimsToPass(code, language, isTests, words) {
	const lines = /assert|expect|raises|testing|@Test/.test(code) ? bareText(code, language).split("\n") : [];
	const asserts = !isShell(language) && lines.some((line) => ASSERTS.test(clip(line)));
	const told = `${words}\n${code}`;
	if (SAYS_IT_PASSES.test(told) && !/\bfail/i.test(told)) return false;
	return asserts && (isTests || !endsByShowing(code, language)) || isTests && /\btests? fails?\b|\bfailing test/i.test(words);
}
function endsByShowing(code, language) {
	const last = outlineOf(code, language).statements.at(-1);
	return last !== void 0 && roleOf$1(last) === "prints" && !/["'`]/.test(last.code) && !ASSERTS.test(clip(last.code));
}
function refusalWanted(title) {
	return ASKS_FOR_REFUSAL.test(title) ? {
		stance: "expected",
		kind: "error",
		text: "",
		from: "title"
	} : void 0;
}
function typeErrorAmong(claims, words) {
	const errors = claims.filter(({ kind, stance }) => kind === "error" && stance === "actual");
	const shown = errors.find(({ text }) => TYPE_ERROR$1.test(text) || /^Type '/.test(text));
	if (shown ?? errors.some(({ text }) => text !== "")) return shown;
	if (!TYPE_ERROR$1.test(words) && !SAYS_TYPE_ERROR.test(words)) return void 0;
	return errors[0] ?? {
		stance: "actual",
		kind: "error",
		text: /\bTS\d{4,5}\b/.exec(words)?.[0] ?? "",
		from: "prose"
	};
}
// src/read/content/launches.ts
const INTERPRETER = /^(?:python[\d.]*|py|pypy3?|node|nodejs|ts-node|tsx|deno|bun|ruby|perl|php|lua[\d.]*|luajit|bash|sh|zsh|java)$/;
const COMPILER = /^(?:(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-\d+)?|rustc|javac|tsc)$/;
const COMMAND_CHARS$3 = 2e3;
const WRAPPER = /^(?:RUST_BACKTRACE=\w+ |npx |time |bundle exec |uv run (?=python))+/;
function wordsOf(code) {
	if (code.length > COMMAND_CHARS$3) return void 0;
	try {
		return split(code.replace(/\s#[^'"]*$/, ""));
	} catch {
		return;
	}
}
function fileWordsIn(code) {
	const module = /\bpython[\d.]* -m (?:\w+\.)*(\w+)/.exec(code.slice(0, COMMAND_CHARS$3))?.[1];
	return [...code.split(/[^\w.-]+/), ...module ? [`${module}.py`, "__main__.py"] : []];
}
function launchesIn(code) {
	if (code.length > COMMAND_CHARS$3 || !code.trim().includes(" ") && !code.includes("./")) return void 0;
	if (/[|>$`*\n]|(?<!&)&(?!&)/.test(code)) return void 0;
	const launches = code.split(/&&|;(?= )/).map((part) => launchOf(wordsOf(part.trim().replace(WRAPPER, "")) ?? []));
	return launches.every((launch) => launch !== void 0) ? launches : void 0;
}
function launchOf(all) {
	const redirect = all.indexOf("<");
	const [command = "", ...words] = redirect < 0 ? all : all.toSpliced(redirect, 2);
	const name = command.slice(command.lastIndexOf("/") + 1);
	if (COMPILER.test(name) || /^(?:go|cargo) (?:build|check)$/.test(`${name} ${words[0]}`)) return words.some((word) => /^-(?:D|fsanitize)/.test(word)) ? void 0 : {
		args: [],
		compiles: true
	};
	const start = /^\.\/[\w.-]+$/.test(command) && !INTERPRETER.test(name) ? {
		file: /\.(?!out$|exe$)\w+$/.test(name) ? name : void 0,
		args: words
	} : interpreted(name, words);
	return start && {
		...start,
		input: redirect < 0 ? void 0 : all[redirect + 1],
		compiles: false
	};
}
function interpreted(name, words) {
	const saysRun = /^(?:go|cargo|deno|bun)$/.test(name) && words[0] === "run";
	if (saysRun && name === "cargo") return { args: words.includes("--") ? words.slice(words.indexOf("--") + 1) : [] };
	const [file = "-", ...rest] = saysRun ? words.slice(1) : words;
	if (!(saysRun || INTERPRETER.test(name)) || file.startsWith("-") || !(file.includes(".") || name === "java")) return void 0;
	return {
		file: file === "." ? void 0 : file,
		args: name === "go" ? rest.filter((word) => !word.endsWith(".go")) : rest
	};
}
// src/read/transcripts/continuation.ts
const SCRIPT_TOKEN = /\\.?|"""|'''|\/\/|["'`#()[\]{}]/g;
function scriptContinuation(comment) {
	let [depth, quote, joined] = [
		0,
		"",
		false
	];
	return {
		feed(line) {
			for (const [token] of line.matchAll(SCRIPT_TOKEN)) if (quote) quote = token.startsWith(quote) ? "" : quote;
			else if (token === comment) break;
			else if (/^["']/.test(token) || token === "`" && comment === "//") quote = token;
			else if ("([{".includes(token)) depth++;
			else if (")]}".includes(token)) depth--;
			joined = line.endsWith("\\");
			if (!joined && (quote === "\"" || quote === "'")) quote = "";
		},
		open: () => depth > 0 || quote !== "" || joined,
		literal: () => false
	};
}
function sqlContinuation() {
	let open = false;
	return {
		feed(line) {
			open = !line.startsWith(".") && !line.includes(";") && (open || line.trim() !== "");
		},
		open: () => open,
		literal: () => false
	};
}
const SHELL_TOKEN = /\\.?|<<<|<<-?[ \t]?\\?["']?[A-Za-z_][\w-]*["']?|[^\s"'\\;&|(){}<]+|[^\s]/g;
const OPENS = new Set([
	"if",
	"for",
	"while",
	"until",
	"case",
	"select"
]);
const CLOSES = new Set([
	"fi",
	"done",
	"esac"
]);
const BEFORE_COMMAND = new Set([
	";",
	"&",
	"|",
	"(",
	"{",
	"do",
	"then",
	"else",
	"!"
]);
function shellContinuation() {
	let [depth, brackets, quote, joined, document] = [
		0,
		0,
		"",
		false,
		""
	];
	return {
		feed(line) {
			if (document) {
				if (line.trim() === document) document = "";
				return;
			}
			let [previous, beforeThat] = [";", ""];
			for (const [token] of line.matchAll(SHELL_TOKEN)) {
				if (quote) {
					if (token === quote || quote === "'" && token === "\\'") quote = "";
				} else if (token.startsWith("#") && previous !== "{") break;
				else if (token === "\"" || token === "'") quote = token;
				else if (/^<<[^<]/.test(token) && brackets < 2) document = token.replace(/^<<-?|[\s\\"']/g, "");
				else if (token === "(" || token === "{") brackets++;
				else if (token === ")" || token === "}") brackets = Math.max(brackets - 1, 0);
				else if (BEFORE_COMMAND.has(previous) && OPENS.has(token)) depth++;
				else if (BEFORE_COMMAND.has(previous) && CLOSES.has(token)) depth--;
				[previous, beforeThat] = [token, previous];
			}
			joined = previous === "\\" || previous === "|" || previous === "&" && beforeThat === "&";
		},
		open: () => depth > 0 || brackets > 0 || quote !== "" || joined || document !== "",
		literal: () => document !== ""
	};
}
// src/read/content/shell.ts
const INSTALL = anyOf(/^(?:(?:python[\d.]* -m |uv )?pip[\d.x]* install|(?:npm|pnpm|bun) (?:install|i|add))(?: |$)/, /^(?:(?:yarn|uv|poetry|cargo|bundle) add|(?:conda|mamba|gem|cargo|luarocks|go) install|go get)(?: |$)/, /^(?:composer require|cpanm?)(?: |$)/);
const ROLES = [
	["install", INSTALL],
	["setup", anyOf(/^(?:sudo|docker(?:-compose)?|podman|kubectl|helm|ssh|scp|wget|apt(?:-get)?|brew|yum|dnf|apk|pacman|emerge)\b/, /^(?:aws|gcloud|az|buildah|skopeo|xcrun|minikube|kind create|ctest|(?:pip[\d.]*|gem|npm) uninstall)(?: |$)/, /^(?:choco|winget|snap|systemctl|adb|gdb|lldb|valgrind|man|ldd|otool|objdump|qemu\S*)\b/, /^git (?:pull|fetch|submodule|bisect)\b/, /^git clone\b(?!(?: --?\w+)*(?: (?:\.{1,2}\/)?\w[\w/-]*){2}$)/, /^(?:c?make|gmake|ninja|bazel|meson|mvn|gradle|msbuild|xcodebuild|tox)(?: |$)/, /^(?:nice )?(?:configure|\.\/(?:configure|autogen\.sh|gradlew|mvnw|x\.py))(?: |$)/, /^(?:npm|pnpm|yarn) (?:run|start|t|test|build|dev|create)\b|^(?:cargo|go) (?:test|bench)\b|^npx create-/, /^python[\d.]* setup\.py/)],
	["aside", anyOf(/^\S+(?: \S+)? (?:--?version|-V|-vV|-Vv)(?: --verbose| -v)?$|^\S+ (?:-v|version)$/, /^(?:pip[\d.]* (?:list|freeze|show)|npm (?:ls|list|ci|init)|conda (?:list|info|create|activate))\b/, /^(?:go (?:env|mod)|git (?:rev-parse|describe)|uname|lsb_release|sw_vers|npx envinfo)\b|^cat \/etc\/\S*(?:release|issue)/, /^(?:yarn|(?:yarn|bundle|composer|poetry) install|virtualenv .*|python[\d.]* -m venv .*)$/, /^(?:(?:source|\.) \S*activate|(?:nvm|rustup|pyenv|rbenv) .*|cargo (?:new|init) .*|clear)$/)]
];
const COMMON = anyOf(/^(?:echo|printf|cat|cd|ls|mkdir|touch|rm|cp|mv|ln|chmod|unset|read|test|exit|true|false|sleep|pwd)(?:$|[ ;])/, /^(?:env|date|seq|yes|grep|sed|awk|sort|uniq|head|tail|tr|cut|wc|tee|xargs|find|diff|cmp|od|xxd)(?:$|[ ;])/, /^(?:tar|stat|du|dd|expr|bc|jq|curl|git|id|whoami|base64|sha\d+sum|md5sum|declare|local|trap|shopt)(?:$|[ ;])/, /^(?:eval|exec|source|time|timeout|basename|dirname|realpath|readlink|mktemp|factor|numfmt|shuf|tac)(?:$|[ ;])/, /^(?:python[\d.]*|node|ruby|perl|php|lua|sqlite3|bash|sh|gcc|g\+\+|go|rustc|javac?) [^=]/, /^export [A-Za-z_]\w*(?:=|$)|^set [-+]/, /^for (?:\w+ in [^:]*$|\(\()|^(?:while|until|if) (?:\[|.*; ?(?:do|then)\b)|^case \S+ in|^(?:\[\[?|\{) .*\$/, /^\(\(.*\)\)$|^\[\[ .* \]\](?:$| [&|])|^\((?:cd|echo) /);
const PRINTS_VERSION = /^python[\d.]* -c .import [\w., ]+; ?print\((?:['"][\w :]*['"], )?(?:[\w.]+(?:version(?:__|_info)?|VERSION)|platform\.\w+\(\))\).$|^node -pe? .?process\.versions?\b[\w.]*.?$/;
const VARIABLES = /^(?:time |[A-Z_]+=(?:"[^"`]*"|[^\s"'(`;]*) +)+(?=[a-z.])/;
const OTHER_ASSIGNMENT = /^[\w.]+ [-+*/:]?= |^(?!echo )\w+ \w+ = /;
const SYNTAX = /^[A-Za-z_]\w*=|^(?:function )?[\w-]+ ?\(\) ?\{/;
const TOOL = anyOf(/^(?:\.{0,2}\/)?[a-z][\w./+-]*(?: [^\s(=]\S*(?<!,)){0,12}? (?:--?[A-Za-z]|[\w./-]+\.[a-z]{1,4}(?: |$)|\.$|\| |<<)/, /^\.\/[\w./-]+(?: |$)|^[a-z][\w.-]* '.*' <<</);
const SHAPES = [
	["tool", /^python[\d.]* -m (?!timeit|json|unittest|pytest|doctest|dis\b|ast\b)|^java .*-(?:cp|classpath|jar) /],
	["common", COMMON],
	["syntax", SYNTAX],
	["tool", TOOL]
];
const [SAMPLE_COMMANDS, COMMAND_CHARS$2] = [100, 400];
const roleOf = remembering(findRole);
function toCommand(code, output = "") {
	const role = roleOf(code);
	return {
		code,
		output,
		role: role === "aside" && output.startsWith("Traceback") ? "tool" : role
	};
}
function withOwnTool(command, project) {
	return command.role === "setup" && command.code.split(" ", 1)[0] === project[0] ? {
		...command,
		role: "tool"
	} : command;
}
function isForeign(role) {
	return role !== "common" && role !== "syntax";
}
function isWork(role) {
	return role !== "install" && role !== "aside";
}
function usesWhatItWrote(commands) {
	return commands.slice(0, SAMPLE_COMMANDS).some(({ code }, index, sample) => {
		const file = /^(?:echo|printf|cat)\b.*> ?([\w./-]+)/.exec(code.slice(0, COMMAND_CHARS$2))?.[1];
		return file && sample.slice(index + 1).some((later) => later.code.includes(file));
	});
}
function findRole(code) {
	const line = clip(code.trimStart().split("\n", 1)[0] ?? "").replace(VARIABLES, "");
	if (line === "" || line.startsWith("#") || PRINTS_VERSION.test(line)) return "aside";
	if (OTHER_ASSIGNMENT.test(line)) return "unknown";
	const roles = line.split(/ ?(?:&&|;) /).map((part) => ROLES.find(([, pattern]) => pattern.test(part.replace(VARIABLES, "")))?.[0]);
	if (roles.includes("setup")) return "setup";
	if (!roles.includes(void 0)) return roles.includes("install") ? "install" : "aside";
	return launchesIn(code) ? "launch" : SHAPES.find(([, pattern]) => pattern.test(line))?.[0] ?? "unknown";
}
function commandsIn(script) {
	const groups = [];
	let syntax = shellContinuation();
	for (const line of script.replace(/\n$/, "").split("\n")) {
		if (!syntax.open() && (line !== "" || groups.at(-1)?.[0] !== "")) {
			syntax = shellContinuation();
			groups.push([]);
		}
		groups.at(-1)?.push(line);
		syntax.feed(line);
	}
	return groups.map((lines) => toCommand(lines.join("\n")));
}
function installsIn(code) {
	if (!/install|add|get|require|cpan| i /.test(code)) return [];
	return code.split(/&&|;/).flatMap((part) => {
		const command = part.trim().replace(/^(?:sudo |[!%])/, "");
		const words = INSTALL.test(command) ? wordsOf(command.replace(INSTALL, "")) ?? [] : [];
		const isValue = (index) => /^(?:-[rceif]|--[\w-]*(?:url|target|prefix|registry|features|channel))$/.test(words[index - 1] ?? "");
		return words.filter((word, index) => /^@?\w[\w./@=<>!~^*,[\]-]*$/.test(word) && !isValue(index));
	});
}
// src/read/content/project.ts
const GENERIC = /^(?:sdk|js|py|python|go|java|node|php|ruby|rs|rust|cli|core|lib|api|app|docs?|framework|project|test)$/;
const SHORTEST_STEM = 4;
const PROGRAM = /^(?:\s|[A-Z_]+=\S* |npx |uvx |time |bundle exec |python[\d.]* -m ?)*(?:\S*\/)?([\w-]*)/;
function projectWords(repository = "") {
	return [repository.slice(repository.indexOf("/") + 1).replace(/\.js$|^node-|[^a-z\d]/gi, ""), ...repository.split(/[^a-z\d]+/i)].map((word) => word.toLowerCase()).filter((word) => word.length > 1 && !GENERIC.test(word));
}
function isOfProject(name, words) {
	const plain = name.toLowerCase().replace(/-\d[\d.]*$|[^a-z\d]/g, "");
	return words.some((word) => word === plain || word === name.split("-", 1)[0] || word.length >= SHORTEST_STEM && plain.startsWith(word));
}
function callsProject(commands, words) {
	return commands.filter(({ role }) => isWork(role) && role !== "syntax").flatMap(({ code }) => bareCode(clip(code)).split(/[|&;]+/)).some((part) => isOfProject(PROGRAM.exec(part)?.[1] ?? "", words));
}
// src/read/claims/conditions.ts
const TEST_RUNNER = /^(?:py\.?test|jest|vitest|mocha)$/;
const OPTION = /(?<!\S)--?[A-Za-z][\w-]*/g;
const HARMLESS = /^-(?:[vqsgocm]+|[ILlW].*|-verbose|-version|std)$/;
const OPTION_IN_WORDS = /\b(?:with|using|under|passing|running) (?:the )?`?(--[a-z][\w-]+|-[A-Za-z]\w+(?=`))/gi;
const PLATFORM = "(Safari|iOS|iPhone|IE ?\\d+|Internet Explorer|Firefox|Android|Hermes|React Native|(?<=\\b(?:on|in|under) |[[(])Windows|macOS|MSVC)";
const IN_TITLE = new RegExp(`\\b${PLATFORM}\\b`, "i");
const ONLY_THERE = new RegExp(`\\bonly (?:\\w+ ){0,2}(?:in|on|with|under) ${PLATFORM}\\b`, "i");
const LOCAL_TIME = /\bDST\b|\bdaylight.savings?(?: time)?|\b(?:summer|winter) ?time\b|\bmy (?:local )?time ?zone\b/i;
const ZONE_FIELD = /^\W*time ?zone\W{0,4}:/i;
const NAMES_A_ZONE = /["'`][A-Z][a-z]+\/[A-Z]\w+/;
const [MAX_COMMANDS, COMMAND_CHARS$1] = [20, 200];
function conditionsOf(sentences, { files, planned, leftOut }, project) {
	const code = [...files.map(({ text }) => text), ...planned.flatMap(({ step }) => step.args)].join("\n");
	const prose = sentences.filter((text) => !ZONE_FIELD.test(text)).join("\n");
	const commands = [...[...prose.matchAll(/`(?:\$ )?([^`\n]+)`/g)].map(([, span = ""]) => span), ...[...leftOut].flatMap(([{ commands: all = [] }, reason]) => reason === "beside" ? all.map((one) => one.code) : [])].filter((command) => command.length <= COMMAND_CHARS$1 && startsCode(command, project));
	const options = [...prose.matchAll(OPTION_IN_WORDS)].map(([, option = ""]) => option.slice(0, COMMAND_CHARS$1));
	const isUnused = (option) => !HARMLESS.test(option) && !code.includes(option);
	const found = {
		command: [...commands, ...options].slice(0, MAX_COMMANDS).find((command) => command.match(OPTION)?.some(isUnused)),
		platform: (IN_TITLE.exec(sentences[0] ?? "") ?? ONLY_THERE.exec(prose))?.[1],
		"time-zone": NAMES_A_ZONE.test(code) ? void 0 : LOCAL_TIME.exec(prose)?.[0]
	};
	return [
		"command",
		"platform",
		"time-zone"
	].flatMap((kind) => found[kind] ? {
		kind,
		text: found[kind]
	} : []);
}
function startsCode(command, project) {
	if (/^(?:--[a-z]|-[a-z] [a-z\d]+$)/.test(command)) return true;
	const [tool = ""] = command.replace(/^npx /, "").split(" ", 1);
	return ([
		INTERPRETER,
		COMPILER,
		TEST_RUNNER
	].some((names) => names.test(tool)) || isOfProject(tool, project)) && /^[\w.+-]+$/.test(tool) && isWork(toCommand(command).role);
}
// src/read/classify/types.ts
const REASONS = {
	skip: "marked skip",
	unmarked: "another block is marked run",
	unchosen: "not chosen",
	otherLanguage: "in another language",
	foreign: "a language that does not run here",
	empty: "empty",
	placeholder: "a placeholder",
	log: "a log",
	diff: "a diff",
	versions: "version information",
	data: "data or configuration",
	prose: "prose",
	unknown: "not recognised as code",
	noLanguage: "code in no clear language",
	excerpt: "an excerpt of other code",
	fragment: "a fragment",
	noMain: "a fragment with no main function",
	elided: "code with parts left out",
	proposal: "a proposal",
	wish: "what was expected",
	indented: "indented text",
	repeat: "the same as an earlier block",
	install: "an install line",
	launch: "the launch line",
	setup: "steps for the reporter's machine",
	beside: "commands beside the program",
	interactive: "needs someone at a terminal",
	remote: "commands for a server or the network",
	othersTool: "a command that does not seem to be this project's",
	ownVariable: "needs a variable that the report does not set",
	ownState: "a command whose input the report does not show",
	lacksFile: "needs a file that the report does not show",
	othersOutput: "the output of something that did not run"
};
function isRunnable({ part }) {
	return part === "program" || part === "transcript";
}
function isCode(one) {
	return isRunnable(one) && !one.commands;
}
function showsResult({ shown, turns }) {
	return shown !== void 0 || turns?.some(({ output }) => output !== "") === true;
}
function filesOf({ path, text, extras }) {
	return path === void 0 ? extras : [{
		path,
		text
	}, ...extras];
}
function leaveOut(base, reason) {
	return {
		...base,
		part: "none",
		reason
	};
}
// src/read/plan/reading.ts
const PREVIEW_CHARS = 60;
function blockReadings(all, plan, unclaimed = []) {
	const started = new Map();
	for (const { source, step } of plan.planned) {
		const above = step.language === "java" ? [] : plan.definitions.get(source.from) ?? [];
		for (const { number } of [...above, source.from]) started.set(number, {
			language: step.language,
			file: step.file
		});
	}
	return all.map((one) => {
		const { number, block, language } = one;
		const start = block.text.trimStart().slice(0, PREVIEW_CHARS).split("\n", 1)[0] ?? "";
		const [place, preview] = [{
			number,
			line: block.line
		}, start.trimEnd().toWellFormed()];
		const step = started.get(number);
		if (step) return {
			...place,
			part: one.turns ? "transcript" : "program",
			...step,
			preview
		};
		const file = one.path ?? plan.named.get(one) ?? one.extras[0]?.path;
		if (file) return {
			...place,
			part: "file",
			...language && !one.commands && { language },
			file,
			preview
		};
		const reason = unclaimed.includes(one) ? "othersOutput" : reasonFor(one, plan);
		return reason ? {
			...place,
			part: "none",
			reason: REASONS[reason],
			preview
		} : {
			...place,
			part: one.part,
			preview
		};
	});
}
function reasonFor(one, plan) {
	return isRunnable(one) ? plan.leftOut.get(one) ?? "fragment" : one.part === "none" ? one.reason : void 0;
}
// src/read/claims/outputs.ts
const OWNS_ALL = [
	"skip",
	"unmarked",
	"unchosen",
	"otherLanguage",
	"proposal"
];
const OWNS_OUTPUT = [...[
	"excerpt",
	"fragment",
	"noMain",
	"elided",
	"noLanguage"
], ...[
	"setup",
	"beside",
	"remote",
	"ownState",
	"lacksFile"
]];
const WISH_IN_WORDS = /^(?:no (?:\w+ )?(?:error|exception|crash|warning)|(?:it |this |the code )?should ).{0,200}$/i;
const TITLE_CHARS$2 = 40;
const SIDE_TITLE = /^(expected|actual|got)(?: output| result)?: *\n?/im;
function outputClaims(all, plan) {
	const { planned } = plan;
	const about = (step) => planned.length > 1 && step >= 0 ? { step } : {};
	const claims = planned.flatMap((one, step) => ownClaims(one).map((claim) => ({
		...claim,
		...about(step)
	})));
	const end = claims.length === 0 && areOneProgram(all, planned) ? planned.at(-1)?.after ?? 0 : 1e400;
	const printsSides = planned.some(({ source }) => /expected|assert/i.test(source.text));
	const started = new Set(planned.flatMap(({ source }) => [source.from, ...plan.definitions.get(source.from) ?? []]).map(({ number }) => number));
	const unclaimed = [];
	let owner;
	for (const one of all) {
		const { part, shown, number, path } = one;
		const reason = path === void 0 && !plan.named.has(one) ? reasonFor(one, plan) : void 0;
		if (started.has(number)) owner = void 0;
		else if (OWNS_ALL.includes(reason) || OWNS_OUTPUT.includes(reason)) owner = reason;
		if (!shown || part !== "output" && part !== "error") continue;
		const step = planned.findLastIndex(({ after }) => after < number);
		if (isDescribed(shown, planned)) continue;
		if (isOthers(one, owner, step < 0)) unclaimed.push(one);
		else {
			const place = {
				block: number,
				...number > end ? {} : about(step)
			};
			claims.push(...(printsSides ? [shown] : sidesOf(shown)).map((side) => ({
				...side,
				...place
			})));
		}
	}
	return {
		claims,
		unclaimed
	};
}
function isDescribed({ stance, kind, text }, planned) {
	return stance === "expected" && kind === "output" && WISH_IN_WORDS.test(text.trim()) && !planned.some(({ source }) => source.text.includes(text.trim()));
}
function ownClaims({ launches, source: { from, path } }) {
	const claims = launches.flatMap(({ shown, by }) => shown ? [{
		...shown,
		block: by.number
	}] : []);
	return claims.length === 0 && launches.length > 0 && path === from.path && from.shown ? [{
		...from.shown,
		block: from.number
	}] : claims;
}
function sidesOf(shown) {
	const [above, ...parts] = shown.text.split(SIDE_TITLE);
	const sides = [0, 2].map((at) => {
		const stance = /^e/i.test(parts[at] ?? "") ? "expected" : "actual";
		return {
			...shown,
			stance,
			text: parts[at + 1] ?? ""
		};
	});
	return shown.kind === "output" && above === "" && parts.length === 4 && sides[0]?.stance !== sides[1]?.stance ? sides : [shown];
}
function areOneProgram(all, planned) {
	const later = all.slice(planned[0]?.after, planned.at(-1)?.after);
	return later.length === planned.length - 1 && later.every(({ part, block }) => part !== "stdin" && !block.prose);
}
function isOthers({ part, block, label }, owner, isFirst) {
	if (owner === "unchosen" || !label.field && OWNS_ALL.includes(owner)) return true;
	return part === "output" && !label.field && (owner !== void 0 || isFirst && block.label.length > TITLE_CHARS$2);
}
// src/read/content/names.ts
const NAME$1 = `(?:[\\w.-]*/)*(?:[\\w.-]*\\w\\.(?:py|pyi|[cm]?[jt]sx?|rb|php|p[lm]|lua|sql|sh|bash|go|mod|rs|java|c|cc|cpp|cxx|h|hpp|tcl|jsonc?|ya?ml|toml|ini|cfg|conf|txt|csv|tsv|xml|html?|css|md|rst|dat|in|env|properties|vue|svelte|astro|s[ac]ss|less|graphql|proto|tf|nix|vim|tex|ll|wat|hs|kt|swift|cs|jl)|(?:Gem|Make|Rake|Docker)file)`;
const NAME_IN_TEXT = new RegExp(`(?<![\\w./:~\\\\-])${NAME$1}(?![\\w/(-]|[.:#]\\w)`, "gi");
const NAME_COMMENT = new RegExp(`^(?:<\\?php +)?(?:#|//|--|;|/\\*|<!--)[ =*-]*(?:(?:@?file(?:name)?|in|contents? of|save as):? +)?\`?(${NAME$1})\`?:?[ =*-]*(?:\\*/|-->)?$`, "i");
const PRODUCT$1 = /^(?:node|next|nuxt|vue|react|three|chart|express|p5|d3|highlight)\.js$/i;
const NAMING = /\b(?:save[ds]?|create[ds]?|files?|named|called|contents?|put|write|add|given|with|module|script|where|have|in|use this)\b/i;
const PRESENTING = /\bhere(?: is|['’]s) (?:my |the )?`*§|§`* (?:looks like|contains)\b|\(`*§`*\)/i;
const USING = /\b(?:output|result|error|log|run(?:ning)?|ran|execut\w+|python3?|node|ruby|php|bash|gcc|rustc|javac|from|line)\b[^.,]{0,30}$/i;
const LABEL_CHARS = 200;
function nameInLabel(label) {
	const line = label.slice(-200).replace(/^(_+)(.*\w\.\w+?)\1(:?)$/, "$2$3").replace(/\]\([^)]*\)|https?:\S+/g, " ");
	const found = [...line.matchAll(NAME_IN_TEXT)].filter(([name]) => !PRODUCT$1.test(name));
	const [first] = found;
	if (!first || found.some(([name]) => name !== first[0])) return void 0;
	const [before, after] = [line.slice(0, first.index), line.slice(first.index + first[0].length)];
	const alone = (before + after).replace(/\b(?:and|then|the|my|a)\b|[^A-Za-z]/gi, "") === "";
	const named = /\b(?:save|create|named|called)\b/i.test(before) || PRESENTING.test(`${before}§${after}`) || NAMING.test(before + after) && !USING.test(before) && after.length < 50 && !/\. +[A-Z]/.test(after);
	return alone || named ? toWorkspacePath(first[0]) : void 0;
}
function filesInComments(text) {
	const files = [];
	const above = [];
	for (const line of text.replace(/\n$/, "").split("\n")) {
		const path = toWorkspacePath(NAME_COMMENT.exec(clip(line))?.[1]);
		if (path && !PRODUCT$1.test(path) && files.at(-1)?.path !== path) {
			const keeps = !/\.(?:json|csv|tsv|txt|dat|in|xml)$/i.test(path);
			files.push({
				path,
				lines: [...above.splice(0), ...keeps ? [line] : []]
			});
		} else if (files.length > 0) files.at(-1)?.lines.push(line);
		else if (/^(?:#!.*|<\?php)?$/.test(line.trim())) above.push(line);
		else return [];
	}
	return files.map(({ path, lines }) => ({
		path,
		text: `${lines.join("\n")}\n`
	}));
}
const WHOLE_NAME = new RegExp(`^/?${NAME$1}$`);
function isFileName(word) {
	return word.length <= LABEL_CHARS && WHOLE_NAME.test(word);
}
function toWorkspacePath(typed) {
	if (typed === void 0) return void 0;
	const path = /^[/~]/.test(typed) ? baseName(typed) : typed.replace(/^\.\//, "");
	return require_core.isWorkspacePath(path) && !path.startsWith("-") ? path : void 0;
}
function baseName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function stemOf(path) {
	return baseName(path).replace(/\.\w+$/, "");
}
// src/read/claims/phrases.ts
const PHRASE_CHARS = 2e3;
const ERROR_NAME = /(?:[a-z_]\w*(?:\.|::))*(?:[A-Z]\w*)?(?:Error|Exception)\b|TS\d{4,5}\b/;
const [HANG, CRASH] = ["KeyboardInterrupt", "Segmentation fault"];
const GIVES = anyOf(/(?:return|yield|output|print|show|display|expect|want)(?:s|ed|ing)?|(?:giv|produc|receiv)(?:es?|ed|ing)/, /gave|gets?|got|getting|logs?|equals?|actual(?:ly)?|instead of|rather than|(?<=, )not|result(?:s|ed|ing)? in/, /(?:evaluate|reduce|resolve|simplif(?:y|ie))[sd]? to|(?<=\b(?:should|must|to|would|will)(?:['’]ve)? (?:\w+ )?)be(?:en)?/, /(?<=\b(?:it|this|but|(?:^|the |actual |expected |correct )(?:result|output|value|answer)) )(?:is|was)|(?:result|value|answer)(?=:)/, /^(?:is|it['’]s)|(?<=` )is|(?:is|was)(?= \S{1,80} (?:instead of|rather than))/);
const THROWS = /throw(?:s|ing)?|threw|rais(?:es?|ed|ing)|(?:fail|crash|error|reject)(?:e?s|ed|ing)? with|errors out/;
const STOPS = anyOf(/hangs|freezes|never (?:returns|ends|finishes|terminates)|(?:runs|loops) forever|(?:infinite|endless) loop/, /segfaults?|segmentation fault|crashes(?! with)|panics/);
const CUE = new RegExp(`\`[^\`]*\`|\\b(?:(?<throws>${THROWS.source})|(?<stops>${STOPS.source})|${GIVES.source})\\b(?:${/ (?:me|us|back|out|instead|the|(?:wrong|incorrect)(?= (?:value|result))|an?|value|result|output|(?<=value )of|expected|just|only|behaviou?r|following|is)(?![^\s:*_=.])/.source}){0,4}(?<colon>[*_]{0,2} ?(?::|=>?|->|→)[*_]{0,2})?\\s*|${/(?<=\);?`) ?(?<arrow>={1,3}>?|-{1,2}>|→|\/\/(?: ?=>)?) ?/.source}`, "gi");
const SIDE = new RegExp(`(${/\b(?:expect\w*|should|ought|supposed|want\w*|desired|must|instead of|rather than)\b|, not $|\bcorrect \w+ (?:is|would)/.source})|${/\b(?:but|however|whereas|actual(?:ly)?|got|received|currently|instead(?! of))\b/.source}`, "g");
const NO_CLAIM = anyOf(/(?:\bnot|n['’]t|\bnever|\bno longer|\bwithout|\bfails? to) (?:\w+ ){0,2}\w+\W*(?:an? )?$/, /\b(?:(?:could|might|may|can|used to) (?:\w+ )?\w+|(?<!\bi )would (?!expect|be)\w+)\W*(?:an? )?$/, /\b(?:correctly|previously|(?:gives|returns|prints|get) the (?:correct|right|expected))\b/);
const PRAISE = /^[\s,;(<–—-]*(?:(?:which|this) is |and that is )?(?:(?:correct(?:ly)?|ok(?:ay)?|good|fine|right|works|as expected|expected(?=\)))(?! ?[:\w])|[✅✔✓👍])/iu;
const ON_VERSION$1 = /^ (?:for|on|in|with) (?:\w+ )?[a-z<>=]*\d\S* ?(?:,|and\b)/i;
const ERROR_AT = inOrder(/^(?:Uncaught |error )?/, new RegExp(`(${ERROR_NAME.source})`), /(?: \[\w+\])?(?:: *(\S.*))?/);
const TYPE_NAME = /^(?!(?:None|True|False|NaN|Infinity)$)(?:[A-Z][a-z]+)+$|^(?:int|float|str|string|number|bool|boolean|list|dict|any|never|unknown)$/;
const ANY_ERROR = /^(?!no |without )(?:\w+ )?(?:error|exception)\b(?: message)?:? ?/i;
const PART = /(?:\b(?=(?:length|size|count|shape|type|key|property|field|element|item)s?\b)|(?<=\w\.))([a-z]\w{0,40})`? (?:of (?:\S{1,40} ){1,3})?(?:should|must)\b/i;
const PASSIVE = /^ (?:error |exception )?(?:is|was|gets|(should) be) (?:(thrown|raised)|(expected)(?! to)|returned|printed)\b|^(?= instead of)/;
function phrasesIn(whole, place) {
	const text = whole.slice(0, PHRASE_CHARS);
	const phrases = [];
	const cues = new RegExp(CUE);
	let from = 0;
	for (let cue = cues.exec(text); cue; cue = cues.exec(text)) {
		const end = cue.index + cue[0].length;
		const rest = text.slice(end);
		const passive = cue[0].startsWith("`") ? PASSIVE.exec(rest) : void 0;
		const result = cue[0].startsWith("`") ? passive && beforePassive(cue[0], passive) : resultAfter(cue, rest, place);
		if (!result) continue;
		const lead = text.slice(from, passive ? cue.index : end);
		const words = lead.replace(/`[^`]*`/g, "§").toLowerCase();
		cues.lastIndex = from = end + result.length;
		if (NO_CLAIM.test(words.slice(-200)) || isSetAside(text.slice(from))) continue;
		const stance = passive?.[1] ?? passive?.[3] ? "expected" : stanceOf$1(words, phrases.at(-1));
		if (stance === "expected" && !cue.groups?.throws && [
			HANG,
			CRASH,
			""
		].includes(result.text)) continue;
		phrases.push({
			...stance && { stance },
			kind: result.kind,
			text: result.text,
			lead
		});
	}
	return phrases;
}
function isSetAside(after) {
	return PRAISE.test(after) || ON_VERSION$1.test(after) || /^,? or (?!(?:some|similar|so\b))/.test(after);
}
function isAboutPart(words, code) {
	const [, part] = PART.exec(words) ?? [];
	return part !== void 0 && !code.toLowerCase().includes(part.toLowerCase().slice(0, 3));
}
function errorAt(text) {
	const [, kind, message] = ERROR_AT.exec(text) ?? [];
	return kind && message ? `${kind}: ${message.trimEnd()}` : kind;
}
function stanceOf$1(words, previous) {
	const side = [...words.matchAll(SIDE)].at(-1);
	if (side) return side[1] === void 0 ? "actual" : "expected";
	if (!previous && /^to \w+\s+$/.test(words)) return "expected";
	return /^\W*(?:and|or) \w+ $/.test(words) ? previous?.stance : void 0;
}
function beforePassive(span, passive) {
	const text = span.slice(1, -1).trim();
	if (passive[0] === "" && literalAt(text) !== text) return void 0;
	const kind = passive[2] || errorAt(text) ? "error" : "value";
	return kind === "value" && TYPE_NAME.test(text) ? void 0 : {
		kind,
		text,
		length: passive[0].length
	};
}
function resultAfter({ 0: cue, index: at, groups = {} }, rest, place) {
	const { throws, stops, colon, arrow } = groups;
	if (stops) return {
		kind: "error",
		text: /^seg/i.test(stops) ? CRASH : /^(?:cr|pa)/i.test(stops) ? "" : HANG,
		length: 0
	};
	const error = errorAfter(rest, throws !== void 0, place);
	if (error ?? throws) return error;
	const span = /^`([^`]+)`/.exec(rest);
	if (span) {
		const [text, { length }] = [span[1]?.trim() ?? "", span[0]];
		const isDescribed = / an? $/.test(cue) && !/^Invalid /.test(text) || arrow && /^[a-z][\w.]*\(/i.test(text);
		return endsValue(rest.slice(length)) && !TYPE_NAME.test(text) && !isFileName(text) && !isDescribed ? {
			kind: "value",
			text,
			length
		} : void 0;
	}
	const literal = place === "prose" ? literalAt(rest) : literalsAt(rest);
	const unquoted = place === "comment" && !(at === 0 && /^(?:return|print|yield) $/.test(cue)) ? unquotedAt(rest) : void 0;
	const text = literal ?? (colon !== void 0 || /^(?!.* [a-z]{2}).*[^A-Za-z ]/.test(unquoted ?? "") ? unquoted : void 0);
	return text === void 0 || /^[([][a-z]+ [a-z]+/i.test(text) ? void 0 : {
		kind: "value",
		text,
		length: text.length
	};
}
function errorAfter(rest, isThrown, place) {
	const noun = ERROR_AT.test(rest) ? "" : ANY_ERROR.exec(rest)?.[0] ?? "";
	const [quoted = "", inner = ""] = /^(?:`([^`]+)`|"[^"\n]+")/.exec(rest.slice(noun.length)) ?? [];
	const said = quoted ? inner || quoted.slice(1, -1) : rest.slice(noun.length);
	const named = errorAt(said);
	if (quoted && (named ?? (noun || isThrown && /^[A-Z]\w+$| .* /.test(said)))) return {
		kind: "error",
		text: named ?? said.trim(),
		length: noun.length + quoted.length
	};
	if (named !== void 0) {
		const text = place === "prose" ? named.split(": ", 1)[0] ?? "" : named;
		return {
			kind: "error",
			text: text === "Error" ? "" : text,
			length: noun.length + text.length
		};
	}
	return isThrown && /^(?:$|[\n.,;:!)]|(?:when|if|on|for|here|instead|but)\b)/.test(rest) || noun ? {
		kind: "error",
		text: "",
		length: noun.length
	} : void 0;
}
// src/read/content/labels.ts
const TITLE_CHARS$1 = 60;
const EXPECTED = /\bexpect|\bshould\b|\bought\b|\bdesired\b|\bsupposed to\b|\bwant(?:ed)?\b|\bwould like\b|\bplease (?:support|allow)\b|\bwould be (?:nice|great|useful)\b|\bcorrect (?:output|result|answer|value)|\((?:correct|good|right)\)$|^instead of\b|\binstead of:?$|\brather than:?$/g;
const ACTUAL = anyOf(/\b(?:actual(?:ly)?|observed|unexpected(?:ly)?|current(?:ly)?|happen(?:s|ed)|instead(?! of)|got|gets?|getting|see|saw)\b/, /\b(?:gives?|gave|prints|printed|outputs|produces|returns|yields|shows|throws|raises|fails|failing|breaks)\b/, /\b(?:crashes|panics|result(?:s|ed|ing) in)\b/);
const EXPECTED_ELSEWHERE = /期望|预期|預期|期待|예상|기대|(?<!не)ожидаем|\b(?:esperad[oa]|attendu|erwartet)/;
const ACTUAL_ELSEWHERE = /实际|實際|実際|실제|фактическ|\b(?:obtenido|obtido|obtenu|tatsächlich)/;
const SURPRISE = /(?:\bnot|n['’]t) (?:quite )?(?:what (?:i|we|you|one)(?:'d| would| was| had)? )?expect\w*(?: this| the following)?(?: \w+)?$/;
const NO_WISH = new RegExp(anyOf(/\b(?:as|not|than) expected\b|(?:n['’]t|\bas (?:you|one) (?:might|would)) expect|\b(?:should|ought)(?:n['’]t| not| never)\b|(?:\bnot|n['’]t) supposed to\b/, /(?:\(|\b(?:but|though|although|while|whereas) )(?:(?:i|it|we) )?(?:expected|should \w+) (?:[-\d"'[{]\S*|true|false|none|null|nil)\)?$/), "g");
const ON_VERSION = /^(?:on|with|in|under) (?:[a-z.]+ ?)?v?\d+\.[\d.x]+$/;
const OUTPUT = anyOf(/\b(?:outputs?|results?|outcome|stdout|stderr|errors?|exception|traceback|(?:back|stack ?)trace|logs?)\b/, /\b(?:print|produce)\b/);
const OUTPUT_TITLE$2 = inOrder(/^(?:the |my )?(?:(?:actual|expected|observed|current|relevant|console|program|full|sample|log|error|sql|generated|compiled) )*/, /(?:outputs?|stdout|stderr|traceback|stack ?trace|logs?)(?: is)?$/);
const ANNOUNCES_OUTPUT = inOrder(/\b(?:outputs?|prints?|gives?|returns?|produces?|yields?|results?(?: in)?|get|got|error(?: message)?)/, /(?: is| are| to be| (?:looks like )?this| the following(?: \w+)?| instead)?(?:,? \(?as expected\)?)?$/);
const REPRODUCES = anyOf(/\brepro|\bto replicate\b|\bmcve\b|\bm[rw]e\b|\bminimal\b|\bexample\b|\bsnippet\b|\btest ?case\b|\bsample\b/, /\b(?:this|following|my) (?:code|program|script)\b|\btried\b|\bi (?:run|ran)\b/, /\bcode (?:causing|that causes)\b|^(?:code|str|input(?: code)?)$/);
const BEFORE_OUTCOME = /^.*\b(?=(?:i|we) (?:get|got)\b|it (?:prints|gives|outputs|returns)\b)/;
const TRIED = /\b(?:compil|fail|error|warn|panic|crash|break|reject|accept|works?\b|ice\b|consider\b|throws\b|raises\b|legal\b|complain|fatal|blows up|segfault|hangs\b)/;
const STDIN = anyOf(/^(?:(?:with|given|for|and|on|using) )?(?:th(?:e|is) )?(?:following |sample |example |test |standard )?(?:input|stdin)(?: is| data)?(?: #?\d+)?$/, /\b(?:on|to|from|via|as) (?:stdin|standard input)$/);
const ENVIRONMENT = anyOf(/\b(?:environment|system (?:info\w*|details|config\w*)|platform|operating system|installed|meta)\b/, /\b(?:show_versions|pip (?:list|freeze)|go env|envinfo|setup info\w*)\b/, /^(?:[\w.(),&]+ ){0,4}versions?(?: info\w*| used|\(s\))?$|^(?:what|which) version|--version\b|\bversion with$/, /\bpaste the output(?: of)?$/);
const PERMALINK = /\/blob\/\S+#l\d/;
const EXCERPT = anyOf(/\.\w{1,4}(?::|#l|, line )\d+|(?:\b(?:on|at|in|about|around) |\(|, )lines?:? ~?\d\d/, /\b(?:source code of|in the source|implementation|culprit|offending|is defined|defined (?:as|in|here))\b/, /\b(?:definition of|signature)\b/, /\b(?:bug|problem|issue|cause) (?:is|lies|seems to be) (?:here|(?:in|at) .{0,30}\b(?:library|source|function|method))\b/, /\b(?:this|these|following|the|that) lines?(?: of code)?(?: in \S+)?$/, /\b(?:relevant|responsible) (?:code|lines?|part)\b|^(?:it|which) (?:then )?(?:checks|calls)$/, /\b(?:generated|expanded) code\b(?! is \w)|\b(?:expands?|formatted|transformed|transpiled) (?:in)?to\b/);
const PROPOSAL = anyOf(/\b(?:work-? ?around|propos(?:e|ed|al)|suggest(?:ed|ion)?)\b/, /\b(?:(?:possible|potential|simple|easy|quick|the|a|my) (?:fix|solution)|fixed by|to fix|patch)\b/, /\b(?:chang(?:e|ed|ing)|replac(?:e|ed|ing)|rewritten)\b.{0,60}\b(?:to|with|by|as)(?: this)?$/, /\bwould (?:be|look)\b|\b(?:maybe|could|perhaps)\b.{0,30}\bsomething like\b|\bsolution you|\balternatives?\b/);
const SKETCH = anyOf(/(?:^|\b(?:so|about|would|should|add|be)\b.{0,40})\bsomething (?:like|along)\b/, /\bpseudo|\bsolution would\b|\b(?:could|might) look\b|\bideally\b|\b(?:like|love) to be able\b/);
const SHOULD = inOrder(/should|ought to|supposed to/, /(?: (?:also|instead|rather|really|still|just|have)){0,2}/, / (?:be|print|give|return|look|output|produce|show|yield)/);
const WISH$1 = new RegExp(`^.{0,40}\\b(?:expect|desired|correct|${SHOULD.source}|instead of|please (?:support|allow)|would be (?:nice|great|useful)).{0,25}$`);
const CITES_DOCS = /\b(?:readme|docs?|documentation) (?:says?|shows?|states?|has (?:the|this) example)$|^according to the \w+$/;
const WORKS = /\b(?:works?|worked|working|is (?:fine|ok)|succeeds|correctly|as expected)\b/;
const DENIES = /\b(?:not|never|no|fails?|should|would|expect|stop\w*|instead)\b|n['’]t\b|\w.*\bbut\b/;
const SUBJECT$1 = /(?:^\W*|\b(?:but|and|then|while|whereas|however,?) )(?:this|these|the following)\b/;
const PRODUCT = /^(?:(?:which|this|that|it|and) )?(?:(?:is |gets )(?:compiled|formatted)|(?:is |gets )?(?:expand(?:s|ed)|pretty-print(?:s|ed)|compiles|transpile[sd]|desugars)) (?:as|(?:in)?to)$/;
const SILENT = {
	outputTitle: false,
	output: false,
	field: false,
	reproduces: false,
	tried: false,
	stdin: false,
	environment: false,
	wish: false,
	works: false,
	excerpt: false,
	proposal: false,
	isSubject: false,
	isProduct: false
};
function readLabel({ label, heading, section = "" }) {
	if (heading === "" && /^(?:\/run)?$/i.test(label)) return SILENT;
	const [line, title] = [plain$1(label), plain$1(heading)];
	const near = lastSentence(line.replace(/https?:\S+/g, ""));
	const isTitle = line.length <= TITLE_CHARS$1;
	const isCondition = /\b(?:if|when)\b/.test(near) && label.endsWith(".") && !near.includes("following");
	const reproduces = REPRODUCES.test(near) || REPRODUCES.test(title) && !OUTPUT.test(title);
	const [stance, field] = [stanceOf(near, title), heading !== "" && label === heading];
	const isWanted = stance === "expected" && (field || WISH$1.test(line)) && !reproduces;
	const isUnderExpected = sideOf(section) === "expected" && cueIn(near) !== "actual" && !near.includes("repro");
	return {
		stance,
		field,
		wish: isWanted || isUnderExpected || CITES_DOCS.test(near),
		works: WORKS.test(near) && !DENIES.test(near),
		outputTitle: OUTPUT_TITLE$2.test(line),
		output: ANNOUNCES_OUTPUT.test(near) && !REPRODUCES.test(near.replace(BEFORE_OUTCOME, "")) && !isCondition,
		reproduces,
		tried: TRIED.test(line),
		stdin: STDIN.test(near),
		environment: !REPRODUCES.test(line) && (isTitle || line === title) && ENVIRONMENT.test(line),
		excerpt: PERMALINK.test(line) || !reproduces && EXCERPT.test(line),
		proposal: !REPRODUCES.test(near) && [near, title].some((words) => PROPOSAL.test(words) || !reproduces && SKETCH.test(words)),
		isSubject: SUBJECT$1.test(line),
		isProduct: PRODUCT.test(near)
	};
}
function sideOf(title) {
	const words = plain$1(title);
	const isWish = /^(?:\w+ ){0,4}(?:expect|desired)/.test(words) || EXPECTED_ELSEWHERE.test(words);
	return isWish === (/\b(?:actual|current|observed|happen(?:s|ed)|instead)\b/.test(words) || ACTUAL_ELSEWHERE.test(words)) ? void 0 : isWish ? "expected" : "actual";
}
function plain$1(label) {
	return label.slice(-200).toLowerCase().replace(/[*`]+|\b_+|_+\b/g, "").replace(/^[\s#>\d.)-]+|[\s:：.?!]+$/g, "");
}
function lastSentence(line) {
	return line.split(/[.!?] +(?=\S+ )/).at(-1) ?? line;
}
function stanceOf(near, title) {
	return cueIn(near) ?? cueIn(title) ?? (ON_VERSION.test(near) || OUTPUT.test(near) || OUTPUT.test(title) ? "actual" : void 0);
}
function cueIn(text) {
	if (EXPECTED_ELSEWHERE.test(text)) return ACTUAL_ELSEWHERE.test(text) ? "actual" : "expected";
	if (ACTUAL_ELSEWHERE.test(text) || SURPRISE.test(text)) return "actual";
	const words = text.replace(NO_WISH, " ");
	const wish = [...words.matchAll(EXPECTED)].at(-1);
	if (!wish) return ACTUAL.test(words) ? "actual" : void 0;
	return /\b(?:but|however|whereas|actual(?:ly)?|instead,? (?:i|it|we)|got|(?<!which )i saw|am seeing)\b/.test(words.slice(wish.index)) ? "actual" : "expected";
}
// src/read/claims/prose.ts
const NEAR_SENTENCES = 3;
const GOES_ON$2 = /^\W*(?:instead of|rather than)/i;
const OUR_RUN = /\b(?:i|we|it|this|actual|result|output)\b/i;
const OWN_SUBJECT = /\b(?:but|while|whereas|and) ([\w.]+) (?:gives|returns|prints|outputs) $/;
const CONDITION = /\b(?:if|unless|before|used)\b/i;
const PLAIN = new Set("i we it its this that which the my a an above below following last final line code snippet script program example comment call statement expression function method result output value answer error exception behavior behaviour and but however whereas so then now here instead of rather than currently actual actually just only still always also incorrectly wrongly unexpectedly when run running ran execute executing calling do does is was am are be been have to should must would d ought supposed expect expected expecting expects want wanted desired correct think believe see get gets got getting give gives gave return returns returned print prints printed outputs logs log yield yields produce produces show shows displays evaluate evaluates equal equals results in with me us back received throw throws threw raise raises raised fails crashes hangs freezes segfaults panics never runs forever not".split(" "));
const IMPERATIVE = /^\W*(?:raise|throw|return|add|allow|support|make|use|handle|handling|catch|improve|better|custom)\b/i;
const V8_MESSAGE = /Cannot read propert(?:y '[^']+'|ies) of (?:undefined|null)|\b[\w$]+ is not a (?:function|constructor)|Maximum call stack size exceeded/;
const FAILED_VALUE = /\b(?:Invalid Date|NaN)(?=\W*$|\W+(?:when|with|for|after|on|in|from|error|result)\b)/;
function proseClaims(sentences, subjects) {
	return sentences.flatMap((sentence, index) => {
		const { section, above } = sentence;
		const side = above?.distance ? void 0 : sideOf(section);
		const isAlone = [index - 1, index + 1].every((at) => sentences[at]?.section !== section);
		const phrases = phrasesOf(sentence, side !== void 0 && isAlone);
		const isContrast = new Set(phrases.map(({ stance }) => stance === "expected")).size === 2;
		const around = {
			sentence,
			subjects,
			near: placeNear(sentence, subjects),
			isPointed: isContrast || !!side && !above
		};
		let place;
		return phrases.flatMap(({ lead, kind, text, stance = isContrast ? "actual" : side ?? "actual" }, at) => {
			if (at === 0 || lead.includes("`")) place = placeOfPhrase({
				lead,
				kind,
				text,
				stance
			}, around);
			const isOthers = at > 0 && !PLAIN.has(OWN_SUBJECT.exec(lead)?.[1]?.toLowerCase() ?? "it");
			return place && (stance === "actual" ? !isOthers : text !== HANG && text !== CRASH) ? [{
				stance,
				kind,
				text,
				...place,
				from: "prose"
			}] : [];
		});
	});
}
function placeOfPhrase({ lead, kind, text, stance }, { sentence, subjects, near, isPointed }) {
	const spans = spansIn(lead);
	const named = spans.map((code) => placeOfCode(code, sentence.line, subjects)).findLast(Boolean);
	if (named) return named;
	if (kind === "value" && isAboutPart(lead, subjects.map(({ block }) => block.text).join())) return void 0;
	const isPlain = (near !== void 0 || (stance === "expected" ? !GOES_ON$2.test(lead) : OUR_RUN.test(lead))) && spans.length === 0 && wordsIn(lead).every((word) => PLAIN.has(word));
	const isOtherCall = spans.some((code) => /\(.+\)/.test(code));
	const isNamedError = kind === "error" && stance === "actual" && text !== "" && text !== HANG && !CONDITION.test(lead);
	if (!isPlain && !isNamedError && !(isPointed && text !== "" && !isOtherCall)) return void 0;
	const last = GOES_ON$2.test(lead) || /\b(?:last|final)\b/i.test(lead) ? subjects[near?.step ?? -1]?.statements.findLast(({ shows }) => shows) : void 0;
	return {
		...near,
		...last && { line: last.line }
	};
}
function spansIn(words) {
	return [...words.matchAll(/`([^`]+)`/g)].map(([, code = ""]) => code.trim());
}
function wordsIn(words) {
	return words.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
function callsWithResults({ text, quoted }) {
	return resultsIn$1(quoted ? "" : text).flatMap(({ lead }) => {
		const code = spansIn(lead).findLast((span) => span.includes("("));
		return code !== void 0 && lead.length - lead.lastIndexOf("`") < 40 ? [code] : [];
	});
}
function titleClaims(title, subjects) {
	const text = withCallsAsCode(title.slice(0, 300));
	if (IMPERATIVE.test(text)) return [];
	const stated = resultsIn$1(text).flatMap(({ lead, stance = "actual", kind, text: said }) => {
		const place = spansIn(lead).map((code) => placeOfCode(code, 0, subjects)).findLast(Boolean);
		return kind === "value" && literalAt(said) !== said ? [] : [{
			stance,
			kind,
			text: said,
			...place,
			from: "title"
		}];
	});
	const [lead = "", name, rest = ""] = text.split(new RegExp(`\\b(${ERROR_NAME.source})`), 3);
	const error = name !== void 0 && !/^(?:Error|Exception)$/.test(name) && !/^`?s? (?:(?:is|was|are) )?(?:(?:not|never|no longer|\w+n['’]t|should be) (?:being )?(?:raised|thrown)|expected)/i.test(rest) && !/\b(?:no|not|should|instead|missing|expect\w*)\b|n['’]t\b/i.test(lead) ? name : V8_MESSAGE.exec(title.slice(0, 300))?.[0];
	return error && !stated.some(({ kind, text: said }) => kind === "error" && said) ? [{
		stance: "actual",
		kind: "error",
		text: error,
		from: "title"
	}] : stated;
}
function failureInTitle(title) {
	const [text] = !/\b(?:no|not|should|instead|expect\w*)\b|n['’]t\b/i.test(title) && FAILED_VALUE.exec(title) || [];
	return text ? [{
		stance: "actual",
		kind: "value",
		text,
		from: "title",
		unsure: "value"
	}] : [];
}
function phrasesOf({ text, quoted }, isAlone) {
	const bare = text.replace(/^[\s/#>*]+|\*+$/g, "").replace(/^(?:with:? |[\w ]{0,20}(?:error|exception|traceback): )?`([^`]+)`\.?$/i, "$1");
	const error = errorAt(bare);
	if (error?.includes(": ")) return [{
		lead: "",
		kind: "error",
		text: error.replaceAll("`", "")
	}];
	return isAlone && (literalAt(bare) === bare || /^`[^`]+`\.?$/.test(text)) ? [{
		lead: "",
		kind: error ? "error" : "value",
		text: bare
	}] : quoted ? [] : resultsIn$1(text);
}
function resultsIn$1(text) {
	const phrases = phrasesIn(text, "prose").filter(({ lead }) => !/(?:^|\n)(?:return|raise|yield|print) $|\bFile "/.test(lead));
	const lead = phrases[0]?.lead ?? "";
	return /(?:instead of|rather than|, not) (?:the )?(?:expected )?$/i.test(lead) && !GOES_ON$2.test(lead) ? [] : phrases;
}
function placeNear({ text, line, above }, subjects) {
	const next = text.endsWith(":") ? subjects.findIndex(({ block }) => block.line > line && block.label.endsWith(text.slice(-20))) : -1;
	const step = next >= 0 ? next : subjects.findLastIndex(({ block }) => block === above?.block && above.distance < NEAR_SENTENCES);
	return step < 0 ? void 0 : { step };
}
function placeOfCode(code, line, subjects) {
	const key = statementKey(code);
	const places = subjects.flatMap(({ block, statements }, step) => {
		const found = statements.findLast((one) => one.key === key) ?? statements.findLast((one) => one.name === key && one.shows);
		return found ? [{
			isAbove: block.line <= line,
			place: {
				step,
				line: found.line
			}
		}] : [];
	});
	return (places.findLast(({ isAbove }) => isAbove) ?? places[0])?.place;
}
// src/read/content/guess.ts
const SAMPLE_LINES = 300;
const SURE = 3;
function mentionedLanguages(text) {
	return Object.entries(SIGNS).map(([language, { mention }]) => ({
		language,
		times: mention ? text.match(mention)?.length ?? 0 : 0
	})).filter(({ times }) => times > 0).sort((a, b) => b.times - a.times).map(({ language }) => language);
}
function couldBe(language, lines) {
	const semicolons = lines.some(({ kind, text }) => kind === "code" && /;(?:"")?$/.test(bareCode(text)));
	const signs = SIGNS[language];
	return signs !== void 0 && (signs.semicolons ?? semicolons) === semicolons && !isRuledOut(language, lines);
}
function isRuledOut(language, lines) {
	const never = SIGNS[language]?.never;
	if (!never) return false;
	const sample = lines.slice(0, SAMPLE_LINES).map(({ text }) => text.trimStart());
	if (!sample.some((line) => never.test(bareCode(line)))) return false;
	return bareText(sample.join("\n"), language).split("\n").some((line) => never.test(clip(line)));
}
function guessLanguage(lines) {
	const sample = lines.filter(({ kind }) => kind === "code" || kind === "other").slice(0, SAMPLE_LINES).map(({ text }) => text.trimStart().replace(/; *\/\/.*/, ";"));
	const scores = Object.entries(SIGNS).map(([language, { sure, likely }]) => {
		const certain = sample.filter((line) => sure.test(line)).length;
		const score = certain * SURE + sample.filter((line) => likely?.test(line)).length;
		return {
			language,
			certain,
			score: score > 0 && isRuledOut(language, lines) ? 0 : score
		};
	});
	const best = Math.max(...scores.map(({ score }) => score));
	const leaders = best > 0 ? scores.filter(({ score }) => score === best) : [];
	return {
		languages: leaders.map(({ language }) => language),
		sure: leaders.some(({ certain }) => certain > 0)
	};
}
// src/read/content/python.ts
const MAGIC = /^(?:%%?[a-z]|![a-z])/;
const KEYWORD = /^(?:and|as|assert|async|await|case|class|def|del|elif|else|except|exec|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|print|raise|return|type|while|with|yield|timeit|time|run)$/;
const STATEMENT_CHARS = 2e3;
const ADDRESS_OR_INTERPRETER = /^https?:\/\/\S+$|^[\w./]{1,80}\/bin\/python[\d.]*$/;
const IN_ENVIRONMENT = /^[\w./]{1,80}\/bin\//;
const ARROW = / <-{2}(?:-{1,20} | [A-Za-z]{1,40} [A-Za-z])/;
const TITLE = /^[A-Z][\w' ]*:$/;
function cannotBePython(statement) {
	const [first = ""] = bareText(statement.slice(0, STATEMENT_CHARS), "python").split("\n", 1);
	const words = /^[A-Za-z][\w.]*(?: +[A-Za-z]\w*)+/.exec(first)?.[0].split(/ +/) ?? [];
	return words.slice(1).some((word, index) => !KEYWORD.test(word) && !KEYWORD.test(words[index] ?? ""));
}
function withoutStrayBackticks(text) {
	if (!text.includes("`") || text.startsWith("`")) return text;
	const syntax = scriptContinuation("#");
	return text.split("\n").map((line) => {
		syntax.feed(line);
		return syntax.open() ? line : line.replace(/^([^`#]+[)\]\w])`{1,2} *$/, "$1");
	}).join("\n");
}
function withArrowAsComment(line) {
	const at = line.search(ARROW);
	return at > 0 && ARROW.test(bareText(line.slice(0, STATEMENT_CHARS), "python")) && !/["'#]/.test(line.slice(at)) ? `${line.slice(0, at)} #${line.slice(at)}` : line;
}
function isAside(line) {
	if (!/^\S/.test(line) || line.length > STATEMENT_CHARS) return false;
	if (KEYWORD.test(line.split(" ", 1)[0]?.toLowerCase() ?? "") && line.endsWith(":")) return false;
	if (ADDRESS_OR_INTERPRETER.test(line)) return true;
	const command = line.replace(IN_ENVIRONMENT, "");
	if (!cannotBePython(command.replace(" -m ", " ").replace(/['’]/g, ""))) return false;
	return !isWork(toCommand(command).role) || TITLE.test(line) || classifyLine(line).kind === "prose" && /^[A-Z]/.test(line);
}
function asPython(text, mends = false) {
	const lines = text.split("\n");
	const code = lines.filter((line) => !/^\s*(?:#|$)/.test(line));
	const margin = code[0]?.slice(0, indentOf(code[0])) ?? "";
	const width = code.every((line) => line.startsWith(margin)) ? margin.length : 0;
	const syntax = scriptContinuation("#");
	const installs = [];
	return {
		text: lines.map((indented) => {
			const line = indented.slice(Math.min(width, indentOf(indented)));
			if (syntax.open() || !(MAGIC.test(line) || mends && isAside(line))) {
				const statement = mends && !syntax.open() ? withArrowAsComment(line) : line;
				syntax.feed(statement);
				return statement;
			}
			installs.push(installsIn(line.replace(IN_ENVIRONMENT, "")));
			return /^%time (?!-)/.test(line) ? line.slice(6) : `# ${line}`;
		}).join("\n"),
		installs: installs.flat()
	};
}
// src/read/classify/pasted.ts
const OUTPUT_TITLE$1 = /^(?:(?:actual|expected) )?(?:output|result)s?:$/i;
const COLUMNS = /(?<!\b(?:if|in|is|or|and|not|else|assert|print|raise|return))(?<=[\w.]) +-?\d/;
const GOES_ON$1 = /^(?!array\(|tensor\(|dtype\(|[A-Z]\w*\()[A-Za-z_@]/;
const MARKED = /^(?:>{1,3} ?|[=-]> ?|<[-·]? |Out ?\[\d{1,6}\]: )(?!\w+ = |print\(|import )[^\s>=]/;
const LEADS_TO_RESULT = /^ +(?:=+>|-+>|→|returns|gives) /;
const RESULT_TITLE = /^(?:in(?:put)?:$|out:|(?:output|result|expected|actual)(?: \w+)?: (?![\w.[\], |]{1,80}= )\S)/i;
const LOOP = /^(?:\w+:\s+)?(?:for|while|do)\b/;
const ENDS_A_CALL = /^(?!if\b|for\b|while\b|switch\b)(?:[\w$.]+\(.*)?\);?$/;
const KEYED_OBJECT = /^\{\s{0,9}["']?[\w$]+["']?: /;
const ZONE_NAME = /(?<=GMT[+-]\d{4}) \(.{1,60}\)$/;
const LINE_CHARS$1 = 500;
const OBJECT = /^<[A-Za-z][\w.]*[ :].*>$/;
const ROW = /^[\w.-]+ {2,}[\w.-]+(?: +[\w.-]+)*$/;
const REMARK = /^(?:should|prints|returns|gives|expected|python \d)/i;
const GAP = /^(?:-{5,})?$/;
function splitShown(text, lines, believed) {
	const marked = lines.findIndex((line) => isTitle(line) || line.kind === "log" && ERROR_START.test(line.text));
	const at = marked < 0 ? afterLastPrint(lines) : marked;
	const start = lines[at];
	const above = lines.slice(0, lines.slice(0, Math.max(at, 0)).findLastIndex((line) => !GAP.test(line.text)) + 1);
	if (!start || !mayBeProgram(above, believed)) return {
		text,
		lines
	};
	const all = text.split("\n");
	const shown = {
		stance: /^expected/i.test(start.text) ? "expected" : "actual",
		kind: isTitle(start) || marked < 0 ? "output" : "error",
		text: all.slice(isTitle(start) ? at + 1 : at).join("\n")
	};
	const isRemark = marked < 0 && REMARK.test(start.text);
	return {
		text: `${all.slice(0, above.length).join("\n")}\n`,
		lines: above,
		shown: isRemark ? void 0 : shown
	};
}
function afterLastPrint(lines) {
	const last = lines.findLastIndex(({ kind }) => kind === "code");
	const code = bareCode(lines[last]?.text ?? "");
	if (!/^print\(.*\)(?:"")?$/.test(code) || code.split("(").length !== code.split(")").length) return -1;
	const rest = lines.slice(last + 1);
	return rest.some(({ kind, text }) => kind !== "quiet" && kind !== "prose" && COLUMNS.test(bareCode(text))) ? last + 1 + rest.findIndex(({ text }) => text !== "") : -1;
}
function withValuesAsComments(cut, comment) {
	const syntax = scriptContinuation(comment);
	let [previous, inValue] = ["", false];
	const text = cut.text.split("\n").map((line, index, lines) => {
		const [isOutside, withNext] = [!syntax.open(), `${clip(line)}\n${clip(lines[index + 1] ?? "")}`];
		const isBare = isOutside && ENDS_A_CALL.test(previous) && (isValue$1(line) || KEYED_OBJECT.test(withNext));
		const isTitled = /^out(?:put)?:$/i.test(previous) || RESULT_TITLE.test(line);
		if (isOutside) inValue = isBare || isTitled && !LOOP.test(withNext) || previous !== "" && MARKED.test(line);
		syntax.feed(line);
		previous = clip(line) || previous;
		if (inValue) return `${comment} ${isBare ? "> " : ""}${line.replace(/^out:/i, "output:")}`;
		return isOutside ? withResultAsComment(line, comment) : line;
	}).join("\n");
	return text === cut.text ? cut : {
		...cut,
		text,
		lines: classifyLines(text)
	};
}
function isValue$1(line) {
	const value = line.replace(ZONE_NAME, "");
	return /^[^[({<]+$/.test(value) && literalAt(value) === value;
}
function withResultAsComment(line, comment) {
	const call = line.length <= LINE_CHARS$1 && !line.startsWith("async") ? callAt(line) : void 0;
	const rest = line.slice(call?.length).replace(/^;/, "");
	return call && LEADS_TO_RESULT.test(rest) ? `${call} ${comment}${rest}` : line;
}
function splitPython(cut, believed) {
	const all = cut.text.split("\n");
	const at = endOfPython(cut.lines, all);
	if (at < 0) return cut;
	const [above, beneath] = [cut.lines.slice(0, at), cut.lines.slice(at)];
	if (beneath.some(({ kind, text }) => kind === "code" && GOES_ON$1.test(text)) || !mayBeProgram(above, true) || !(believed || guessLanguage(above).sure)) return cut;
	const text = all.slice(at).join("\n");
	const kind = kindOfShown(text);
	const isRemark = kind === "output" && beneath.some((line) => line.kind === "prose");
	const shown = cut.shown ?? (isRemark ? void 0 : {
		stance: "actual",
		kind,
		text
	});
	return {
		text: `${all.slice(0, at).join("\n").trimEnd()}\n`,
		lines: above,
		shown
	};
}
function endOfPython(lines, whole) {
	const syntax = scriptContinuation("#");
	const at = lines.findIndex(({ kind, text }, index) => {
		const isOutside = !syntax.open();
		syntax.feed(whole[index] ?? "");
		const isSentence = kind === "prose" && /^[A-Z][a-z'’]*,? [a-z]/.test(text) && cannotBePython(text.replace(/['’,]/g, ""));
		return isOutside && kind !== "quiet" && (OBJECT.test(text) || kind !== "code" && (isSentence || ROW.test(text)));
	});
	if (/^\[.*\]$|^-?\d[\d.]*$/.test(lines[at - 1]?.text ?? "")) return at - 1;
	return /^ +\w+(?: +\w+)*$/.test(lines[at - 1]?.text ?? "") && ROW.test(lines[at]?.text ?? "") ? at - 1 : at;
}
function kindOfShown(text) {
	return text.split("\n").some((line) => ERROR_START.test(clip(line)) || /^ ?E {3,}\w/.test(clip(line))) ? "error" : "output";
}
function isTitle({ kind, text }) {
	return kind !== "quiet" && OUTPUT_TITLE$1.test(text);
}
function mayBeProgram(lines, believed) {
	const code = lines.filter(({ kind }) => kind !== "quiet").map(({ text }) => text);
	const quotes = code.join("").replace(/\\.|'"'|"""/g, "").split("\"").length - 1;
	if (count(lines, "log") > 0 || /^(?:\s|\.{3})/.test(code[0] ?? " ") || quotes % 2 === 1) return false;
	const isLikely = believed || /^[\w.]+\(["'\d[]/.test(code[0] ?? "") || guessLanguage(lines).languages.length > 0;
	return count(lines, "code") >= (isLikely ? 1 : 2);
}
function withoutProse({ text, lines, shown }) {
	const isCode = ({ kind }) => kind !== "prose" && kind !== "quiet";
	const [first, last] = [lines.findIndex(isCode), lines.findLastIndex(isCode)];
	const isOutside = (index) => (index < first || index > last) && lines[index]?.kind === "prose";
	return {
		text: text.split("\n").map((line, index) => isOutside(index) ? "" : line).join("\n"),
		lines: lines.filter((_, index) => !isOutside(index)),
		shown
	};
}
// src/read/transcripts/turns.ts
const NODE_COMMAND = /^\.(?:exit|break|clear|help|editor|save \S+)$/;
const ONE_NAME = /^(?:print\()?[\w.]{1,80}\)?$/;
const VERSION$1 = /^['"]?v?\d+\.\d.*\n$/;
function startLines(turns) {
	const lines = [1];
	for (const { code } of turns) lines.push((lines.at(-1) ?? 1) + code.split("\n").length);
	return lines.slice(0, -1);
}
function asTypedInNode(statements) {
	const turns = [];
	for (const { code, output } of statements) {
		const last = turns.at(-1);
		if (last && /^Uncaught\b/.test(code)) last.output += `${code}\n${output}`;
		else if (!NODE_COMMAND.test(code) || output.includes("Error")) turns.push({
			code,
			output
		});
	}
	return turns;
}
function withPrint({ code, output }) {
	return {
		code: /^(?:local|function|for|while|repeat|if|do|print|io\.write|--)|\w ?= ?[^=]|\n|--/.test(code) || output === "" ? code : `print(${code.replace(/^(?:=|return )/, "")})`,
		output
	};
}
function asShownByPython({ code, output }) {
	if (/^type\(.*\)$/.test(code) && /^[\w.]+\n$/.test(output) && !code.includes(").")) return {
		code,
		output: `<class '${output.trim()}'>\n`
	};
	const joined = output.replace(/,\n +/g, ", ");
	return {
		code,
		output: /^[[({].*\n$/.test(joined) && !/print|\n/.test(code) && !/\w\(\[/.test(joined) ? joined : output
	};
}
function withoutVersions(turns) {
	const others = turns.filter(({ code, output }) => !(ONE_NAME.test(code) && asksForVersion(code) && VERSION$1.test(output)));
	return others.some(({ output }) => output !== "") && !others.some(({ code }) => /version/i.test(code)) ? others : turns;
}
// src/read/claims/comments.ts
const MARK = /^(?:=+>|-+>|>{1,3}|<[-·]?(?= )|[→⇒➜]|👉\uFE0F?|Out ?\[\d+\]:|==?(?= [\d'"[{(-]| true| false))\s*/;
const CONSOLE_MARK = /^[<>O]/;
const FLAG = /^(?:[❌💥✗🐛]|(?:bug|bad|wrong|incorrect|not expected|unexpected)(?::| -+ |, ))\s*/iu;
const BARE_VALUE = /^(?!v\d|\w*lint)(?:[A-Z]\S*\d\S*|(?!.*\w \w)(?=.*(?:\*\*| [-+*/] ))[-\w(][\w *+/().,-]*)$/;
const SWITCHED_OFF = /^(?:(?:return|print|yield|raise|throw) |(?:print|log|get|expect)\()/;
const DATE_OR_AMOUNT = /^\d+[-/:a-z ]|^[A-Z][a-z]+,? [A-Z]?[a-z]* ?\d/;
const OUTPUT_TITLE = /^(?:(expected|actual) )?(?:outputs?|prints|results?):\n/i;
const TYPE_ERROR = /^(?:error: )?((?:Argument of type|Type|Property) '.*|No overload matches.*)/i;
const TITLES = [
	[/\b(?:actual|current|seeing|instead|bug|wrong|incorrect|unexpected|broken|fails?|not)|n['’]t/i, "actual"],
	[/^\W*(?:what (?:i'?m |i )?|i )?(?:expect|desired)/i, "expected"],
	[/\b(?:works?|working|ok|correct|good|fine)\b/i, "works"]
];
const TITLE_CHARS = 40;
const SIDE_AFTER = /^[ ,]*(?:\(|<-+ ?|-+ )?(?:which is |this is )?(?:actual|wrong|incorrect|bug)/i;
const ALARM = /^ *[❌💥✗?!]/u;
function valuesInComments(code, language) {
	const { statements, comments: lines } = outlineOf(code, language);
	const ending = new Map(statements.map((statement) => [statement.endLine, statement]));
	const starting = new Map(statements.map((statement) => [statement.line, statement]));
	const comments = grouped(lines);
	const apart = comments.filter((comment) => !comment.trailing && resultsIn(comment, void 0).length > 0);
	const [first] = apart;
	const standBeneath = apart.some(({ endLine }) => !starting.has(endLine + 1));
	const leadsOn = (above) => !standBeneath && above !== void 0 && !["prints", "expression"].includes(roleOf$1(above));
	const standAbove = first !== void 0 && starting.has(first.endLine + 1) && (!ending.has(first.line - 1) || leadsOn(ending.get(first.line - 1)));
	let title;
	return comments.flatMap((comment) => {
		const { line, endLine, trailing } = comment;
		const beneath = starting.get(endLine + 1);
		const above = ending.get(line - 1) ?? (beneath ? void 0 : ending.get(line - 2));
		const isAhead = beneath && (standAbove || leadsOn(above));
		const statement = trailing ? ending.get(line) : isAhead ? beneath : above;
		const isOnCode = statement !== void 0 && roleOf$1(statement) !== "other";
		const results = isOnCode ? resultsIn(comment, statement) : [];
		if (!trailing && results.length === 0) title = titleIn(comment.text);
		if (!isOnCode || title === "works" && !results.some(({ stance, kind }) => stance ?? kind === "error")) return [];
		const side = title === "works" || title === void 0 ? {} : { stance: title };
		return results.map((result) => ({
			...side,
			...result,
			statement,
			commentLine: line
		}));
	});
}
function titleIn(text) {
	return text.length > TITLE_CHARS ? void 0 : TITLES.find(([words]) => words.test(text))?.[1];
}
function grouped(lines) {
	const comments = [];
	for (const { line, text, trailing } of lines) {
		const last = comments.at(-1);
		if (last !== void 0 && !trailing && last.endLine === line - 1 && (!last.trailing || last.endLine > last.line || /[[({,:>]$/.test(last.text))) {
			last.endLine = line;
			if (last.text.length < 2e3) last.text += `\n${text}`;
		} else comments.push({
			line,
			endLine: line,
			text: text.slice(0, PHRASE_CHARS),
			trailing
		});
	}
	return comments;
}
function resultsIn(comment, statement) {
	const whole = comment.text.trim().replace(FLAG, "");
	const mark = MARK.exec(whole)?.[0] ?? "";
	const text = whole.slice(mark.length).replace(/\n=> ?/g, "\n");
	if (SWITCHED_OFF.test(whole) && (!comment.trailing || /^\w+\(/.test(whole))) return [];
	const error = errorShown(text);
	if (error !== void 0) return [{
		kind: "error",
		text: error,
		marked: true
	}, ...wishesIn(text)];
	const value = valueShown(text, mark !== "", comment.trailing, statement);
	if (value === void 0) return titled(text) ?? (isAboutPart(text, statement?.code ?? "") ? [] : phrases(text));
	const rest = text.slice(value.length);
	if (isSetAside(rest)) return [];
	const others = phrases(rest);
	const stance = others.some(({ stance }) => stance === "actual") || /^ +(?:is )?expected\W*$/i.test(rest) ? "expected" : others.length > 0 || SIDE_AFTER.test(rest) ? "actual" : void 0;
	const sided = others.filter((other) => other.stance !== void 0);
	const isBare = !stance && !CONSOLE_MARK.test(mark) && !FLAG.test(comment.text.trim()) && !ALARM.test(rest);
	return [{
		...stance && { stance },
		kind: "value",
		text: value,
		marked: mark !== "" || !!stance,
		isBare
	}, ...sided];
}
function phrases(text) {
	const found = phrasesIn(text, "comment");
	const hasWish = found.some(({ stance }) => stance === "expected");
	return found.filter(({ lead }) => (lead.split("\n").findLast((line) => line.trim()) ?? "").trim().split(" ").length <= 6).map(({ stance = hasWish ? "actual" : void 0, kind, text: said }) => ({
		...stance && { stance },
		kind,
		text: said,
		marked: true
	}));
}
function wishesIn(text) {
	return phrases(text.slice(text.search(/\n|$/))).filter(({ stance }) => stance === "expected");
}
function titled(text) {
	const [title, side] = OUTPUT_TITLE.exec(text) ?? [];
	const shown = text.slice(title?.length);
	if (title === void 0 || /^(?:expected|actual)\b/im.test(shown)) return void 0;
	const stance = side === void 0 ? void 0 : /^e/i.test(side) ? "expected" : "actual";
	return [{
		...stance && { stance },
		kind: "value",
		text: shown,
		marked: true
	}];
}
function errorShown(text) {
	const named = TYPE_ERROR.exec(text)?.[1] ?? errorAt(text);
	if (named !== void 0) return /^(?:Error|Exception)$/.test(named) && /^\w+ \w/.test(text) ? void 0 : named;
	if (/^error[!.]?$/i.test(text)) return "";
	const error = text.split("\n").some((line) => ERROR_START.test(line.trim().slice(0, 200))) ? errorIn(text) : void 0;
	return error && `${error.kind}: ${error.message}`;
}
function valueShown(text, marked, trailing, statement) {
	const literal = literalsAt(text);
	if (marked) return literal ?? (/^(?:expect|actual|should|throws|raises)/i.test(text) ? void 0 : unquotedAt(text));
	const role = statement ? roleOf$1(statement) : "expression";
	const label = role === "prints" ? /^[^"']*["']([^"'{%\\]{3,}?[:=]) ?["']/.exec(statement?.code ?? "")?.[1] : void 0;
	if (label !== void 0 && text.startsWith(label) && !/^(?:expect|actual)/i.test(label)) return unquotedAt(text);
	if (literal === void 0) return trailing && role !== "assigns" && BARE_VALUE.test(text) ? text : void 0;
	const isCode = /^[a-z_][\w.]*\(/.test(literal) && (!trailing || /^[\w.]*(?:print|log)/.test(literal));
	const isNote = /^\((?:\d|[a-z ]+)\)$/i.test(literal) || /^\d+[.):] +\S/.test(text);
	const isGloss = role === "assigns" && (!statement?.code.includes("(") || DATE_OR_AMOUNT.test(literal) && !/\)\s*\./.test(statement.code));
	return isCode || isNote || isGloss ? void 0 : literal;
}
// src/read/claims/shown.ts
const QUOTED_OR_REMARK = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<=\S)[ \t]+(#|\/\/|<-{2,}) (?=\S)/g;
const LINE_CHARS = 2e3;
const FEW_WORDS = /^(?!.*\b(?:should|must|expect|TODO|noqa|type:|eslint))\S{1,100}(?: \S{1,100}){0,5}$/;
const SHOWS_VALUES = [
	"python",
	"javascript",
	"typescript"
];
function statementsOf(from, text, isTranscript) {
	const { language = "", turns = [] } = from;
	const side = from.label.wish ? "expected" : "actual";
	const inBlock = (claim) => ({
		...claim,
		block: from.number
	});
	if (isTranscript) {
		const lines = startLines(turns);
		return turns.map((turn, index) => {
			const claims = claimsOfTurn(turn, language, side).map(inBlock);
			const key = statementKey(/#|\/\//.test(turn.code) ? outlineOf(turn.code, language).statements.at(-1)?.code ?? "" : turn.code);
			return {
				line: lines[index] ?? 1,
				key,
				shows: claims.length > 0,
				claims
			};
		});
	}
	const { statements, comments } = outlineOf(text, language);
	const printing = statements.filter((statement) => roleOf$1(statement) === "prints");
	const printed = printing.map(({ code }) => code).join("\n");
	const isHidden = ({ statement, kind }) => {
		if (kind !== "value" || !statement.nested || /print|log\b/i.test(statement.code)) return false;
		return roleOf$1(statement) === "expression" ? printed !== "" : !printed.includes(nameOf(statement) ?? "");
	};
	const commented = comments.length > 0 ? valuesInComments(text, language).filter((one) => !isHidden(one)) : [];
	const seen = commented.filter(({ stance }) => stance !== "expected");
	const seenAt = new Map(seen.map(({ statement }) => [statementKey(statement.code), statement.line]));
	const seenLines = new Set(seen.map(({ statement }) => statement.line));
	const values = new Map();
	for (const { statement, stance, kind, text: value, isBare, marked } of commented) {
		const line = seenLines.has(statement.line) ? statement.line : seenAt.get(statementKey(statement.code)) ?? statement.line;
		const claim = {
			stance: stance ?? side,
			kind,
			text: value,
			from: "comment",
			...isBare && !stance && side === "actual" && {
				unsure: "stance",
				afterArrow: marked
			}
		};
		values.set(line, [...values.get(line) ?? [], inBlock(claim)]);
	}
	const short = new Map(comments.flatMap((one) => one.trailing && FEW_WORDS.test(one.text) ? [[one.line, one.text]] : []));
	const possible = (statement) => {
		const words = side === "actual" && ["prints", "expression"].includes(roleOf$1(statement)) && short.get(statement.endLine);
		return words ? [inBlock({
			stance: side,
			kind: "value",
			text: words,
			from: "comment",
			unsure: "value"
		})] : [];
	};
	const last = statements.findLast((statement) => roleOf$1(statement) !== "other");
	const showing = new Set(printing.length > 0 || last?.nested ? printing : [last]);
	return statements.map((statement) => ({
		line: statement.line,
		key: statementKey(statement.code),
		name: nameOf(statement),
		shows: showing.has(statement) || values.has(statement.line),
		claims: values.get(statement.line) ?? (SHOWS_VALUES.includes(language) ? possible(statement) : [])
	}));
}
function nameOf({ code }) {
	return /^(?:(?:const|let|var) )?([\w$]+) = /.exec(code)?.[1];
}
function claimsOfTurn({ code, output }, language, stance) {
	const { text, remark } = withoutRemark(output, isShell(language) || roleOf$1({ code }) === "prints");
	const commented = /#|\/\//.test(code) ? valuesInComments(code, language) : [];
	const remarked = remark ? phrasesIn(remark, "comment").filter(({ stance, kind }) => stance === "expected" || kind === "error") : [];
	const stated = [...commented, ...remarked].filter((one) => !text || one.stance === "expected").map((one) => ({
		stance: one.stance ?? stance,
		kind: one.kind,
		text: one.text,
		from: "comment"
	}));
	if (!text || text === "undefined\n" && /^(?:const|let|var|function|class) /.test(code)) return stated;
	const last = text.trimEnd().split("\n").at(-1) ?? "";
	return [{
		stance,
		kind: !isShell(language) && (kindOfShown(text) === "error" || errorAt(last) === last) || text.startsWith("Traceback") ? "error" : "transcript",
		text
	}, ...stated];
}
function withoutRemark(output, isPrinted) {
	const lines = output.replace(/\n$/, "").split("\n");
	const isComment = (line) => /^(?:#|\/\/)(?: |$)/.test(line);
	const isSentence = (line) => /^[A-Z]/.test(line) && classifyLine(line).kind === "prose";
	let end = lines.length;
	while (end > 0 && (lines[end - 1] === "" || isComment(lines[end - 1] ?? "") || !isPrinted && isSentence(lines[end - 1] ?? ""))) end--;
	const gap = lines.indexOf("", end);
	if (end < lines.length && (isPrinted || !isComment(lines[end] ?? ""))) end = gap < 0 ? lines.length : gap;
	const last = lines[end - 1] ?? "";
	const at = (last.length > LINE_CHARS || kindOfShown(last) === "error" ? [] : [...last.matchAll(QUOTED_OR_REMARK)]).find(({ 0: gapped, 1: mark }) => mark && (mark.startsWith("<") || /^\s\s/.test(gapped) || mark === "#" && !isPrinted))?.index;
	const kept = [...lines.slice(0, Math.max(end - 1, 0)), last.slice(0, at)].join("\n");
	const remark = [at === void 0 ? "" : last.slice(at), ...lines.slice(end)].join("\n").trim();
	return {
		text: kept.trim() ? `${kept}\n` : "",
		remark
	};
}
// src/read/claims/repeats.ts
function claimsOfRepeat(one, subjects) {
	const statements = statementsOf(one, one.text, one.turns !== void 0);
	const step = likestStep(one, statements, subjects);
	const twins = new Map();
	for (const { key, line } of subjects[step]?.statements.toReversed() ?? []) if (!twins.get(key)?.push(line)) twins.set(key, [line]);
	const lines = statements.map(({ key }) => twins.get(key)?.pop());
	const isExample = one.label.wish && statements.filter(({ claims }) => claims.length > 0).length === 1;
	const moved = statements.flatMap(({ claims }, index) => {
		const line = lines[index];
		if (line !== void 0) return claims.map((claim) => ({
			...claim,
			step,
			line
		}));
		return isExample ? claims.map((claim) => ({
			...claim,
			step,
			...claim.kind === "transcript" && { kind: "output" }
		})) : [];
	});
	const [line] = lines.length === 1 ? lines : [];
	return one.shown ? [...moved, {
		...one.shown,
		block: one.number,
		step,
		...line && { line }
	}] : moved;
}
function likestStep(one, statements, subjects) {
	const keys = new Set(statements.map(({ key }) => key));
	const scores = subjects.map((subject) => subject.statements.reduce((sum, { key, claims }) => sum + (keys.has(key) ? 1 + claims.length : 0), 0));
	const above = subjects.findLastIndex(({ block }) => block.line < one.block.line);
	return scores[above] === Math.max(...scores) ? above : scores.indexOf(Math.max(...scores));
}
// src/read/claims/stances.ts
const PASTED = /\bNaN\b|^\W?Invalid \w|\[object Object\]|\bundefined\b|:\d\d(?:\.\d+)?(?: GMT)?[+-]\d\d:?\d\d/i;
const WISH = /\b(?:expect\w*|should|ought|must|want\w*|supposed)\b/i;
const DENIAL = /\b(?:not|never|no longer|instead of|rather than|fails? to)\b|n['’]t\b/i;
const CONTRAST = /\b(?:but|however|instead(?! of)|actually)\b/i;
const CALLED_WRONG = /\b(?:this|that|which)(?: is|['’]s) (?:wrong|incorrect)\b/i;
const TEMPLATE = /\bclear and concise\b|^\W*no response\W*$/i;
const LEAD_CHARS$1 = 60;
const VALUE_CHARS = 200;
function withStances(open, all, words) {
	const isBare = ({ stance, unsure }) => stance === "actual" && unsure !== void 0;
	const bare = open.filter(isBare);
	const isWanted = isContradicted(open, words);
	const stance = isWanted ? "expected" : bare.length > 0 ? stanceOfBare(bare, open, all, words) : void 0;
	return open.map((claim) => ({
		...claim,
		...stance && (isWanted || isBare(claim)) && {
			stance,
			unsure: void 0
		},
		afterArrow: void 0
	}));
}
function isContradicted([only, ...others], { sentences, said: [said, ...more] }) {
	if (only?.stance !== "actual" || only.kind === "error" || only.line === void 0 || others.length > 0) return false;
	if (said?.stance !== "actual" || said.kind !== "value" || !mayBeOne(said, only)) return false;
	const [value, shown] = [plain(said.text), plain(only.text)];
	const objects = ({ text }) => plain(text).endsWith(`${value}instead`) || plain(text).endsWith(value) && CONTRAST.test(text);
	const isObjection = said.from === "title" ? only.unsure === "stance" : sentences.some(objects);
	return !shown.includes(value) && !value.includes(shown) && literalAt(said.text) === said.text && isObjection && more.every(({ from }) => from === "title");
}
function stanceOfBare(bare, claims, all, words) {
	const { sentences, said } = words;
	const values = new Set(bare.map(({ text }) => plain(text)));
	const wishes = [...claims, ...said].filter(({ stance }) => stance === "expected");
	const isAlone = values.size === 1 && bare.length === claims.length;
	const mentioned = (isAlone && wishes.some(({ text }) => values.has(plain(text))) ? "expected" : void 0) ?? (isAlone ? stanceOfMention(bare[0]?.text ?? "", words) : void 0);
	if (mentioned) return mentioned;
	if (said.some(({ stance, kind }) => stance === "actual" && kind === "error")) return void 0;
	const isShownAsSeen = ({ text, block = 0, afterArrow = false }) => {
		const { label, block: { section = "" } = {} } = all[block - 1] ?? {};
		return !label?.tried && (afterArrow || label?.stance === "actual") || PASTED.test(text) || sideOf(section) === "actual";
	};
	const hasWishApart = sentences.some(({ section, text }) => isAboutWishes(section) && !TEMPLATE.test(text));
	const isCalledWrong = sentences.some(({ text }) => CALLED_WRONG.test(text));
	return !isAlone || wishes.length > 0 || hasWishApart || isCalledWrong || bare.some(isShownAsSeen) ? "actual" : void 0;
}
function stanceOfMention(text, { title, sentences }) {
	const value = text.slice(0, VALUE_CHARS).replace(/^["'`]|["'`]$/g, "");
	const mention = new RegExp(`(?<![\\w.-])${value.replace(/\W/g, (mark) => `\\u${hex(mark)}`)}(?![\\w-]|\\.\\d)`, "i");
	for (const { text: sentence, section } of value ? [...sentences, {
		text: title,
		section: ""
	}] : []) {
		const words = sentence.replace(/\w\([^()]{0,200}\)/g, "");
		const at = words.search(mention);
		if (at < 0) continue;
		const clauses = words.slice(Math.max(0, at - LEAD_CHARS$1), at).split(CONTRAST);
		const lead = clauses.at(-1) ?? "";
		return (WISH.test(lead) || clauses.length === 1 && sideOf(section) === "expected") === DENIAL.test(lead) ? "actual" : "expected";
	}
}
function isAboutWishes(section) {
	return sideOf(section) === "expected" || /\bexpected\b/i.test(section);
}
function hex(mark) {
	return mark.charCodeAt(0).toString(16).padStart(4, "0");
}
function plain(text) {
	return text.replace(/[\s'"`.!]/g, "").toLowerCase();
}
function mayBeOne(a, b) {
	return ["step", "line"].every((key) => a[key] === void 0 || b[key] === void 0 || a[key] === b[key]);
}
// src/read/claims/claims.ts
const MAX_PROSE_CLAIMS = 30;
function claimsOf(all, plan, report) {
	const { planned } = plan;
	const subjects = planned.map(({ source, step }, index) => {
		const isFirst = planned.findIndex((other) => other.source === source) === index;
		const from = {
			...source.from,
			language: step.language
		};
		return {
			block: from.block,
			statements: isFirst ? statementsOf(from, source.text, !!step.statements) : []
		};
	});
	const { claims: outputs, unclaimed } = outputClaims(all, plan);
	const blocks = all.map(({ block }) => block);
	const sentences = report.quoted ? [] : sentencesOf(report.text, blocks);
	const { title = "" } = report;
	const [inProse, inTitle] = [proseClaims(sentences, subjects).slice(0, MAX_PROSE_CLAIMS), titleClaims(title, subjects)];
	const inBlocks = withoutControls([...statementClaims(subjects, plan), ...outputs], all, plan);
	const shown = withStances(inBlocks.filter(({ unsure }) => unsure !== "value"), all, {
		title,
		sentences,
		said: [...inProse, ...inTitle]
	});
	const texts = [title, ...sentences.map(({ text }) => text)];
	const words = texts.join("\n");
	const isNative = planned.every(({ step }) => step.language === "c" || step.language === "cpp");
	const stated = statedClaims(shown, inProse, inTitle).map((claim) => isNative && claim.text === "" && /\bcrashes\b/i.test(words) ? {
		...claim,
		text: CRASH
	} : claim);
	const isTyped = ({ language, statements }) => language === "typescript" && !statements;
	const typeError = planned.some(({ step }) => isTyped(step)) ? typeErrorAmong([...shown, ...stated], words) : void 0;
	const found = [
		...shown.toSorted((a, b) => (a.block ?? 0) - (b.block ?? 0)),
		...stated,
		...typeError ? [typeError] : []
	];
	const claims = distinct(found.flatMap((claim) => withLine(claim, found, subjects)));
	const steps = planned.map(({ step, source }, index) => {
		const tests = !step.statements && holdsTests(source.text, step.language);
		if (!step.statements && claimsToPass(source.text, step.language, tests, words)) claims.push({
			stance: "expected",
			kind: "test",
			text: "",
			step: index
		});
		return {
			...step,
			...tests && { tests },
			...typeError && isTyped(step) && { types: true }
		};
	});
	if (claims.length === 0 && !report.deliberate) {
		const refusal = refusalWanted(title);
		const possible = [...inBlocks.filter(({ unsure }) => unsure === "value"), ...failureInTitle(title)];
		claims.push(...refusal ? [refusal] : distinct(possible.flatMap((claim) => withLine(claim, [], subjects))));
	}
	return {
		steps,
		claims,
		conditions: claims.length > 0 ? conditionsOf(texts, plan, report.project) : [],
		unclaimed
	};
}
function statementClaims(subjects, { leftOut }) {
	const claimsWhere = (isKept) => subjects.flatMap(({ statements }, step) => statements.flatMap(({ line, key, claims }) => isKept(key) ? claims.map((claim) => ({
		...claim,
		step,
		line
	})) : []));
	const others = claimsWhere((key) => !asksForVersion(key));
	const isAboutVersions = subjects.some(({ statements }) => statements.some(({ key }) => /version/i.test(key) && !asksForVersion(key)));
	const own = others.length > 0 && !isAboutVersions ? others : claimsWhere(() => true);
	const again = [...leftOut].filter(([, reason]) => reason === "wish" || reason === "repeat");
	return [...own, ...again.flatMap(([one]) => claimsOfRepeat(one, subjects))];
}
function withoutControls(claims, all, { planned }) {
	if (claims.length === 1 && planned.length === 1 && claims[0]?.kind === "output") return claims;
	const works = ({ block = 0, step = -1 }) => all[block - 1]?.label.works === true || !all[block - 1]?.language && planned[step]?.source.from.label.works === true;
	const failures = claims.filter(({ stance, kind, line }) => stance === "actual" && kind === "error" && line);
	const failing = new Set(failures.map(placeOf$2));
	return claims.flatMap((claim) => {
		if (claim.stance === "expected" || claim.kind === "error") return [claim];
		if (failing.has(placeOf$2(claim))) return [{
			...claim,
			stance: "expected",
			unsure: "stance"
		}];
		return works(claim) ? [] : [claim];
	});
}
function statedClaims(shown, inProse, inTitle) {
	const sure = shown.filter(({ unsure }) => !unsure);
	const said = inProse.filter((claim) => addsTo(claim.kind === "error" ? sure : shown, claim));
	const claims = [...sure, ...said].some(({ stance, text }) => stance === "actual" && text !== "") ? said : [...said, ...inTitle];
	const errors = claims.filter(({ stance, kind }) => stance === "actual" && kind === "error");
	const best = errors.findLast(({ text }) => text.includes(": ")) ?? errors.find(({ text }) => text) ?? errors[0];
	return claims.filter((claim) => !best || claim === best || !errors.includes(claim) || !mayBeOne(claim, best));
}
function addsTo(shown, claim) {
	const same = shown.filter((other) => other.stance === claim.stance && mayBeOne(claim, other));
	const isNamedError = claim.kind === "error" && claim.text !== "";
	return same.every(({ from, kind, text }) => isNamedError && from === "comment" && (kind !== "error" || text === ""));
}
function withLine(claim, claims, subjects) {
	const { stance, kind, text } = claim;
	if (claim.line !== void 0 || stance === "actual" && kind !== "value") return [claim];
	const seen = claims.filter((other) => other.stance === "actual" && other.line !== void 0 && mayBeOne(claim, other));
	const showing = subjects.flatMap(({ statements }, step) => (claim.step ?? step) === step ? statements.filter(({ shows }) => shows).map(({ line }) => ({
		step,
		line
	})) : []);
	const errors = seen.filter((other) => other.kind === "error");
	const wrong = stance === "expected" && seen.length > 0 ? errors.length === 1 ? errors : seen : showing;
	const [only, ...others] = kind === "output" ? seen.length > 0 ? showing : [] : wrong;
	if (!only || others.length > 0) return seen.length > 1 && kind !== "output" ? [] : [claim];
	return [{
		...claim,
		...kind === "output" && {
			kind: "value",
			text: text.trimEnd()
		},
		step: only.step,
		line: only.line
	}];
}
function distinct(claims) {
	const keyOf = (claim, stance = claim.stance) => `${stance} ${placeOf$2(claim)} ${claim.text.trim()}`;
	const byKey = new Map();
	for (const claim of claims) if (!byKey.has(keyOf(claim))) byKey.set(keyOf(claim), claim);
	const isMet = (claim) => claim.line !== void 0 && byKey.has(keyOf(claim, "actual"));
	return [...byKey.values()].filter((claim) => claim.stance === "actual" || !isMet(claim));
}
function placeOf$2({ step, line }) {
	return `${step} ${line}`;
}
// src/read/content/shape.ts
const IMPORT$1 = /^\s*(?:import|from|use|require\w*|#include|package|extern crate)\b|\brequire\(|^#!\/|^<\?php/;
const PRINT = /\b(?:print\w*|puts|echo|say|console\.\w+|var_dump|cout|assert\w*|dd|dump)\b|^pp? |\.show\(/;
const ELISION = /^\s*(?:\.{3,}|…|\[\.\.\.\]|<snip>)[;,]?$|\{ \.\.\. \}|, \.\.\.;$|\.\w+\(\.\.\.\)$/;
const NO_ELLIPSIS = [
	"javascript",
	"typescript",
	"rust",
	"java",
	"go",
	"php"
];
const ELLIPSIS = /[\s({=]\.{3,} ?(?:[;,)}]|$)/;
const TEST = anyOf(/^\s*(?:#\[(?:\w+::)?test\b|@\w*Test\b|func Test)/, /^\s*(?:(?:async |public )?(?:def|function) test|(?:it|test|describe)\(["'])/);
const DECLARATION = anyOf(/^(?:from |import |use |package |declare\(|#|@|[)\]}]|end$|\{$|<\?php|"""|''')/, /^(?:(?:async|export|default|pub|public|abstract|final|local) )*(?:def|class|function|fn|func|sub|module|namespace)[ *]/, /^(?:export |pub )?(?:interface|type|struct|enum|trait|impl) /);
const DEFINITION = anyOf(DECLARATION, /^(?:export|module\.exports|exports\.|impl|where|extern|unsafe (?:fn|impl|trait)|pub|mod|static|public|private|macro_rules)\b/, /^(?:const|let|var) [\w$]+ = (?:async )?(?:function\b|(?:\([^()]*\)|\w+) ?=>)/);
const AT_FILE_LEVEL = anyOf(/^(?:#|[)}]|\{$|(?:template|class|struct|union|enum|namespace|using|typedef|extern|package|import|func|type|var)\b)/, /^(?!(?:else|return|for|if|while|switch|do)\b)[\w:<>,*& ]+[ *&][\w:]+ ?\([^;]*(?:\{.*\}|[^;]|(?:void|[\w*&] \w+)\);)$/);
const HAS_STATEMENTS_IN_MAIN = [
	"c",
	"cpp",
	"go"
];
function spoken(lines) {
	return lines.filter(({ kind, text }) => kind !== "quiet" || text.startsWith("#!/")).map(({ text }) => text);
}
function imports(lines) {
	return spoken(lines).some((line) => IMPORT$1.test(line));
}
function isSelfContained(lines) {
	return spoken(lines).some((line) => IMPORT$1.test(line) || PRINT.test(line));
}
function hasHoles(lines, language) {
	const hole = NO_ELLIPSIS.includes(language) ? anyOf(ELISION, ELLIPSIS) : ELISION;
	return language !== "python" && spoken(lines).some((line) => hole.test(bareCode(line)));
}
function onlyDefines(lines, language) {
	const code = spoken(lines);
	if (code.some((line) => TEST.test(line)) || hasMain(code, language)) return false;
	const outer = [code[0]?.trimStart() ?? "", ...outermost(code)].filter((line) => !/^[)\]}]+[,;]?$/.test(line) && (!IMPORT$1.test(line) || PRINT.test(line) || /^(?:module\.)?exports?\b/.test(line)));
	if (HAS_STATEMENTS_IN_MAIN.includes(language)) return outer.every((line) => AT_FILE_LEVEL.test(line));
	return outer.length > 0 && outer.every((line) => DEFINITION.test(line) && !/[;}] ?[\w.]+\(|^\}\)?\(/.test(line));
}
function acts(lines, language) {
	if (SIGNS[language]?.main) return hasMain(lines.map(({ text }) => text).filter(Boolean), language);
	return outermost(spoken(lines)).some((line) => !DECLARATION.test(line) || /[;}] ?\w+\(/.test(line) && !line.endsWith("}"));
}
function hasMain(code, language) {
	const main = SIGNS[language]?.main;
	return main !== void 0 && [...code, ...outermost(code)].some((line) => main.test(line));
}
function outermost(code) {
	const margin = code.reduce((least, line) => Math.min(least, indentOf(line)), 1e400);
	return code.filter((line) => indentOf(line) === margin).map((line) => line.trimStart());
}
// src/read/markdown/info.ts
const INFO_CHARS = 2e3;
const WORD$1 = /([^\s,{}()="']+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s,{}]*)))?/g;
const FILE_NAME = /^[\w./-]*\w\.[A-Za-z]\w{0,9}$/;
function parseInfo(info) {
	const words = [];
	let file;
	const text = info.slice(0, INFO_CHARS).replace(/^perl\s6\b/i, "perl6");
	for (const [, word = "", double, single, bare] of text.matchAll(WORD$1)) {
		const [key, value] = [word.toLowerCase(), double ?? single ?? bare];
		if (value === void 0) {
			const [head = "", tail = ""] = word.split(":");
			if (FILE_NAME.test(tail || head)) file ??= (tail || head).replace(/^\/.*\//, "");
			if (!FILE_NAME.test(head)) words.push(head.toLowerCase().replace(/^(?:\.|lang(?:uage)?-)/, ""));
		} else if (key === "file" || key === "filename") file = value;
		else if ((key === "title" || key === "name") && FILE_NAME.test(value)) file ??= value;
	}
	return {
		tag: words[0] ?? "",
		words,
		...file === void 0 ? {} : { file }
	};
}
// src/read/markdown/spill.ts
const SPILLED = anyOf(/^(?:import|from|def|class|const|let|var|fn|use|echo|print|package|Traceback) /, /^(?:>>>|\$ |#include|<\?php)|^[\w.]+ ?(?:\(|= )|^\w+: \w/);
const INDENTED_FENCE = /^ {0,8}```([^`\n]*)\n([^]*)```\n$/;
function withoutSpill(block, languages) {
	const [info, text] = part(block, (word) => readTag(word.toLowerCase(), languages).kind === "language");
	return {
		info: parseInfo(info),
		text
	};
}
function part(block, isLanguage) {
	const inner = block.fence ? void 0 : INDENTED_FENCE.exec(block.text);
	const [info, text] = inner ? [inner[1] ?? "", `${inner[2]?.trimEnd()}\n`] : [block.info, block.text];
	const isOneLine = block.fence !== "" && block.textLine === block.line;
	const [, first = "", rest = ""] = /^(\S+) (.*)/s.exec(isOneLine ? text : info) ?? [];
	if (isOneLine) return isLanguage(first) && !/^-|^\S+\.\w+\s*$/.test(rest) ? [first, rest] : [info, text];
	if (isLanguage(first) && /^-\w \S/.test(rest)) return ["", `${info}\n${text}`];
	if (isLanguage(first)) return SPILLED.test(rest) ? [first, `${rest}\n${text}`] : [info, text];
	if (SPILLED.test(info)) return ["", `${info}\n${text}`];
	const [, top = ""] = /^([a-z]{2,12})\n[^>]/.exec(info ? "" : text) ?? [];
	return isLanguage(top) ? [top, text.slice(top.length)] : [info, text];
}
// src/read/classify/script.ts
const COMMAND_WORD = /^\s*[a-z_.$"][\w./$"{}[\]+=-]*(?: [^=:(]|$)/;
const SHELL_MARKS = /^\s*(?:echo|git|sudo)\b|["'$|/=]| -/;
const ONE_LINER = /^(?:python[\d.]*|node|ruby|perl|php) -[cemr] |^cd [\w./-]+$/;
const BASH_ONLY = /\[\[ |<<<|<\(|\w=\(|\[@\]|\$'|\{\d\.\.|\b(?:pipefail|shopt|declare|source|echo -e)\b/;
const NEVER_SHELL = anyOf(/(?<!\b(?:if|then|do|else|time|while|until|in))(?<=\w) \(\w|[\w"/]>$/, /^\w[\w:]* << \S+ << .*;$/, /^declare (?:module|const|function|global) /, /^(?:if|for|while) .*:$|^local function |^(?:set [A-Z_]+=|call %)|^\w+ [<>]= | => \{$/);
const STRICT_MODE = /^set -[eux]+(?:o pipefail)?$/;
const LAUNCH_BLOCK_LINES = 10;
function asScript(base, evidence) {
	const { tag, forced, deliberate, lines, languages } = evidence;
	const shebang = languageOfShebang(base.text, languages)?.name;
	const said = (forced && !tag.named ? evidence.language : void 0) ?? tag.named ?? shebang ?? evidence.language;
	const isOther = said !== void 0 && !isShell(said);
	if (isOther && (forced || shebang !== void 0 || lines.length > LAUNCH_BLOCK_LINES)) return void 0;
	const commands = commandsIn(base.text);
	const language = [
		shebang,
		said,
		tag.language
	].find(isShell) ?? "bash";
	const script = withInstalls({
		...base,
		part: "program",
		language: shellFor(language, base.text),
		commands,
		acts: true
	});
	const typed = commands.filter(({ code }) => !/^\s*(?:#|$)/.test(code)).slice(0, SAMPLE_COMMANDS).map(({ code, role }) => ({
		code,
		role,
		...classifyLine(code)
	}));
	if (isOther) return (typed.every(isAboutCode) || typed.every(({ kind }) => kind !== "code") && takesOptions(typed)) && typed.some(({ code }) => code.includes(" ")) ? script : void 0;
	if (forced && (said !== void 0 || tag.language !== void 0 && !guessLanguage(lines).sure)) return script;
	if (isLog(typed, lines)) return void 0;
	if (said !== void 0 && (deliberate || isShell(shebang) || STRICT_MODE.test(typed[0]?.text ?? ""))) return script;
	return readsAsCommands(typed, said !== void 0 && !evidence.label.stance || deliberate && tag.language !== void 0 || evidence.label.reproduces && takesOptions(typed)) ? script : void 0;
}
function shellFor(language, text) {
	return language === "sh" && !text.startsWith("#!") && BASH_ONLY.test(text) ? "bash" : language;
}
function withInstalls(base) {
	return {
		...base,
		installs: (base.commands ?? []).flatMap(({ code }) => installsIn(code))
	};
}
function isAboutCode({ role, code, text }) {
	if (NEVER_SHELL.test(bareCode(text))) return false;
	return role === "install" || role === "launch" || ONE_LINER.test(code) || role === "setup" && !/[(=]/.test(code);
}
function takesOptions(typed) {
	return COMMAND_WORD.test(typed[0]?.text ?? "") && typed.some(({ text }) => /^[\w./-]+(?: [\w./:-]+){0,6} --?[a-z]/.test(text));
}
function isLog(typed, lines) {
	return typed.some(({ kind, role }, index) => (kind === "log" || kind === "diff") && (role === "unknown" || index === 0)) || count(lines, "log") > 2 * typed.length;
}
function readsAsCommands(typed, isVouched) {
	const unknown = typed.filter(({ role }) => role === "unknown");
	if (typed.length === 0 || typed.some(({ kind, text }) => kind === "prose" && !SHELL_MARKS.test(text))) return false;
	if (unknown.some(({ kind, text }) => kind === "prose" || kind === "version" || !COMMAND_WORD.test(text))) return false;
	if (typed.some(({ text }) => NEVER_SHELL.test(bareCode(text)))) return false;
	const unquoted = typed.filter(({ role }) => role === "unknown" || role === "syntax").map(({ kind, code }) => ({
		kind,
		text: bareCode(classifyLine(code).text)
	}));
	const works = typed.some(({ role, code }) => role !== "syntax" && role !== "unknown" && !/^(?:true|false)$/.test(code.trim()));
	if ((unknown.length > 0 || !works) && guessLanguage(unquoted).sure) return false;
	if (isVouched) return works || unknown.length > 0 || typed.some(({ code }) => /\$|\(\)/.test(code));
	return works && unknown.length <= typed.length * .4;
}
// src/read/classify/code.ts
const STARTS_AS_DATA = /^\s*[[{]$|^\s*\[?\{ ?"/;
const CHANGED_LINE = /^[+-](?:\s|[a-z#]|$)/;
const BARE_STATEMENT = /^\S*[\w)\]'"](?:[-+*/%<>=.]| [-+*/%<>=]+ )[\w('"[]|^\s*(?:p|print|puts|echo|say|die|raise|throw|exit|sleep|loop|select|del) /i;
const CALL$1 = /\w\(|^(?:p|print|echo|assert) /;
function asCode(base, evidence) {
	const { tag, forced, deliberate } = evidence;
	const named = isShell(tag.named) ? void 0 : taggedLanguage(evidence);
	if (!(tag.kind === "language" || tag.kind === "plain" || forced && evidence.language !== void 0) || !base.text.trim() || !forced && isAnnouncedAsText(base, evidence, named)) return void 0;
	if (named && !(named in SIGNS)) return {
		...base,
		part: "program",
		language: named,
		acts: true
	};
	const cut = splitShown(base.text, evidence.lines, named !== void 0);
	const script = asScript({
		...base,
		text: cut.text,
		shown: cut.shown
	}, {
		...evidence,
		lines: cut.lines
	});
	if (script) return script;
	const language = named ?? languageOf(cut, evidence);
	const believed = named !== void 0 || language !== void 0 && language === evidence.language && deliberate;
	const marked = withValuesAsComments(cut, language === "python" ? "#" : "//");
	if (isShell(language) || !(forced || (believed ? fitsItsTag(marked.lines, evidence) : readsAsCode(marked.lines)))) return void 0;
	if (!language) return leaveOut(base, "noLanguage");
	const mends = language === "python" && mayBeMended(evidence);
	const code = mends && splitPython({
		...marked,
		text: withoutStrayBackticks(marked.text)
	}, believed) || (language.endsWith("script") && !forced ? marked : cut);
	const { text, lines, shown } = believed || forced ? code : withoutProse(code);
	const python = language === "python" ? asPython(text, mends) : void 0;
	return {
		...base,
		text,
		...python,
		shown,
		part: "program",
		language,
		acts: acts(lines, language)
	};
}
function mayBeMended({ forced, deliberate, commanded, namesSyntaxError }) {
	return !forced && !deliberate && !commanded && !namesSyntaxError;
}
function taggedLanguage({ tag: { named }, lines, forced, deliberate }) {
	if (forced || deliberate || !SIGNS[named ?? ""]?.main) return named;
	const { sure, languages } = guessLanguage(lines);
	if (sure && named === "c" && languages[0] === "cpp") return "cpp";
	return sure && languages[0] === "python" && !lines.some(({ text }) => /[;{]$/.test(text)) ? void 0 : named;
}
function isAnnouncedAsText({ number, text }, { label, lines }, named) {
	if (label.outputTitle) return true;
	if (label.stdin) return named === void 0;
	if (label.environment) return named === void 0 || !isSelfContained(lines);
	if (!label.output || named !== void 0) return false;
	if (isWholeProgram(lines) || label.isSubject && label.tried) return false;
	return number > 1 || count(lines, "log") > 0 && splitShown(text, lines, false).shown?.kind !== "error";
}
function isWholeProgram(lines) {
	if (lines.find(({ kind }) => kind !== "quiet")?.kind !== "code") return false;
	const { sure, languages: [language = ""] } = guessLanguage(lines);
	const hasMain = SIGNS[language]?.main !== void 0 && acts(lines, language) && count(lines, "log") === 0;
	return sure && (isSelfContained(lines) || hasMain);
}
function languageOf({ text, lines }, { languages, language, usual, forced }) {
	if (language && forced) return language;
	const shebang = languageOfShebang(text, languages)?.name;
	if (shebang) return shebang;
	const guess = guessLanguage(lines);
	if (language && (!guess.sure || guess.languages.includes(language))) return language;
	const fitting = guess.languages.filter((name) => guess.sure || couldBe(name, lines));
	const standsOut = guess.sure || fitting.length === 1 || fitting[0] === "python" || fitting[0] === "javascript";
	return usual.find((name) => fitting.includes(name)) ?? (standsOut ? fitting[0] : usual.find((name) => couldBe(name, lines)));
}
function fitsItsTag(lines, { deliberate, commanded }) {
	const filled = lines.filter(({ kind }) => kind !== "quiet");
	const isPasted = count(lines, "log") > count(lines, "code") || count(lines, "data") * 2 > filled.length;
	if (deliberate && !commanded && isPasted && isSomethingElse(filled)) return false;
	if (deliberate) return filled[0]?.kind !== "log" && count(lines, "diff") === 0 && count(lines, "log") * 2 <= filled.length;
	if (isSomethingElse(filled)) return false;
	const [code, prose] = [count(lines, "code"), count(lines, "prose")];
	if (code > 0) return prose <= code * 2;
	return prose === 0 && (BARE_STATEMENT.test(filled[0]?.text ?? "") || guessLanguage(lines).languages.length > 0);
}
function readsAsCode(lines) {
	const filled = lines.filter(({ kind }) => kind !== "quiet");
	if (isSomethingElse(filled)) return false;
	const [code, log, prose] = [
		count(lines, "code"),
		count(lines, "log"),
		count(lines, "prose")
	];
	if (filled.some(({ text }) => FOREIGN.test(text.trimStart()))) return false;
	const strays = filled.filter(({ kind, text }) => kind !== "code" && kind !== "prose" && !/^\s|^[)\]}'"]|,$/.test(text)).length;
	if (guessLanguage(lines).sure) return prose <= code && strays <= code && (code * 5 >= filled.length || isOneLiteral(filled)) && log * 10 <= code;
	const startsAsCode = filled[0]?.kind === "code" && /^\s*[\w$@]/.test(filled[0].text);
	const calls = filled.some(({ kind, text }) => kind === "code" && CALL$1.test(text));
	return startsAsCode && calls && log + prose === 0 && code * 2 >= filled.length;
}
function isOneLiteral(filled) {
	const [first, last] = [filled[0], filled.at(-1)];
	return first?.kind === "code" && /[[({]$/.test(first.text) && /^\s*[)\]}].*[)\]};]$/.test(last?.text ?? "");
}
function isSomethingElse(filled) {
	const [first] = filled;
	const code = count(filled, "code");
	if (!first || first.kind === "log" || first.kind === "data" || STARTS_AS_DATA.test(first.text)) return true;
	if (count(filled, "log") * 4 > code + count(filled, "other") || count(filled, "version") > code) return true;
	const changed = filled.filter(({ text }) => CHANGED_LINE.test(text)).length;
	return count(filled, "diff") > 0 || changed * 3 > filled.length || filled.every(({ text }) => PLACEHOLDER.test(text.trim()));
}
// src/read/classify/named.ts
const FAMILIES$1 = {
	sh: "bash",
	typescript: "javascript",
	cpp: "c"
};
function asNamedByInfo(base, typed, evidence) {
	const path = typed.replace(/^\.\//, "");
	if (!require_core.isWorkspacePath(path) || path.startsWith("-")) throw new require_core.NoticeError("bad-input", `Block ${base.number} cannot be saved as ${require_core.quoted(typed)}. Give a relative path with no \`..\` in it and no \`-\` at its start.`);
	const file = {
		...base,
		path,
		part: "file"
	};
	const language = evidence.tag.language ?? languageOfFile(path, base.text, evidence.languages)?.name;
	const program = language === void 0 ? void 0 : asCodeIn(language, file, {
		...evidence,
		forced: true
	});
	return program ? {
		...program,
		text: base.text,
		shown: void 0
	} : file;
}
function asNamed(base, evidence) {
	const { tag, lines, languages } = evidence;
	if (!base.text.trim() || tag.kind === "diff" || tag.kind === "output" || count(lines, "diff") > 0) return void 0;
	const [first, ...extras] = filesInComments(base.text);
	const path = first?.path ?? nameInLabel(base.block.label);
	if (path === void 0) return void 0;
	const file = {
		...base,
		...first,
		path,
		extras,
		part: "file"
	};
	const language = languageOfFile(path, file.text, languages)?.name;
	if (!first && !agreesWithLabel(base, path, language, evidence)) return void 0;
	if (language === void 0) return file;
	return asCodeIn(tag.named && isFamily(tag.named, language) && language === "bash" ? tag.named : language, file, {
		...evidence,
		lines: classifyLines(file.text)
	}) ?? (tag.named && count(lines, "log") === 0 && !evidence.label.stance ? file : void 0);
}
function asCodeIn(language, file, evidence) {
	return asCode(file, {
		...evidence,
		tag: {
			kind: "language",
			language,
			named: language
		}
	});
}
function agreesWithLabel(base, path, language, evidence) {
	const { tag, label, lines } = evidence;
	const stem = stemOf(path).replace(/\W/g, "_");
	if (label.excerpt || language === "python" && new RegExp(`^(?:import|from) ${stem}\\b`, "m").test(base.text)) return false;
	if (tag.kind === "data" || !path.includes(".")) return language === void 0;
	const found = tag.named ?? asCode({ ...base }, {
		...evidence,
		usual: language ? [language] : []
	})?.language;
	if (language !== void 0) return found !== void 0 && isFamily(found, language);
	return found === void 0 && !label.outputTitle && !label.output && count(lines, "log") === 0;
}
function isFamily(a, b) {
	return (FAMILIES$1[a] ?? a) === (FAMILIES$1[b] ?? b);
}
// src/read/transcripts/prompts.ts
const SPACE = /[ \xa0]|$/;
const spaced = (mark) => inOrder(mark, SPACE);
const hashed = () => scriptContinuation("#");
const slashed = () => scriptContinuation("//");
const LONG_SHELL_PROMPT = inOrder(/^(?:\([\w.-]{1,40}\) ?)?/, anyOf(/\[?[\w.-]{1,40}@[\w.-]{1,60}(?:[: \]][^$#%\n]{0,120})?[$#%]|\[\d{1,5}\] [$%]/, /(?:ba|z)?sh(?:-[\d.]{1,8}[$#]|>)|[a-z][\w-]{1,20}(?: [~/][\w./-]{0,80})?\$/, /[\w.-]{1,40}:[\w~./-]{1,80} [\w.-]{1,40}\$|[~/][\w./-]{0,120}(?: ?[$#❯]| %)/, /[\w.@-]{1,60}:(?:~|~?\/[\w./-]{1,80})>/, /.{0,120}\ue0b0/, /➜ {1,2}[\w.~-]{1,60}(?: git:\([^)]{1,80}\))?(?: ✗)?/), SPACE);
const SHORT_SQL_PROMPT = spaced(/^[a-z]\w{0,40}=[*!]?[#>]|^(?:[\w.-]{1,60} )?:\)|^(?:memory )?D/);
const SQL_STATEMENT = /\(?\s{0,9}(?:select|create|insert|with|from|set|pragma|begin|drop)\s[^;]{1,2000};/;
const SQL = {
	language: "sql",
	more: spaced(/^ {0,4}(?:\.\.\.|-)>|^[a-z]\w{0,40}[-(][*!]?[#>]|^·/),
	pasted: /^(?:select|insert|create|update|delete|drop|alter|pragma|with|begin|commit)\b.*[;(]$/i,
	continuation: sqlContinuation
};
const DIALECTS = [
	{
		language: "python",
		prompt: /^>>>>?(?:[ \xa0]|$|(?=[A-Za-z_]))/,
		more: spaced(/^(?:\.{3,4}|…)/),
		continuation: hashed
	},
	{
		language: "python",
		prompt: spaced(/^In[ \xa0]?\[[\d ]{0,6}\]:/),
		more: spaced(/^ {0,12}\.{3,8}:/),
		valueMark: spaced(/^Out ?\[\d{0,6}\]:/),
		continuation: hashed
	},
	{
		language: "ruby",
		prompt: spaced(/^(?:irb\([^)]{1,40}\):\d+(?::0)?>|(?:\[\d+\] )?pry\([^)]{1,40}\)>|(?:(?:j?ruby-)?\d\.\d\.\d[\w.-]{0,9} :\d+|:\d{3}) >)/),
		more: spaced(/^(?:irb\([^)]{1,40}\):\d+(?::\d+)?[*>"']|(?:\[\d+\] )?pry\([^)]{1,40}\)\*|(?:\d\.\d\.\d[\w-]{0,9} :\d+|:\d{3})\?>)/),
		valueMark: /^[ \xa0]?=>[ \xa0]/,
		continuation: hashed
	},
	{
		...SQL,
		prompt: spaced(/^(?:sqlite|turso|limbo|mysql|duckdb|MariaDB \[[\w()]{1,60}\]|\w{1,40}@[\w.-]{1,60}:\d{2,5}\/[\w/]{0,80})>/)
	},
	{
		...SQL,
		prompt: SHORT_SQL_PROMPT,
		opening: new RegExp(inOrder(SHORT_SQL_PROMPT, SQL_STATEMENT), "i")
	},
	{
		language: "php",
		prompt: spaced(/^php >/),
		more: spaced(/^php [{('"]/),
		continuation: slashed
	},
	{
		language: "bash",
		prompt: spaced(/^(?:\([\w.-]{1,40}\) ?)?(?:\$>?|❯{1,3}|λ)/),
		more: spaced(/^>/),
		continuation: shellContinuation
	},
	{
		language: "bash",
		prompt: LONG_SHELL_PROMPT,
		more: spaced(/^>/),
		continuation: shellContinuation
	},
	{
		language: "javascript",
		prompt: spaced(/^>/),
		more: spaced(/^(?:\.{3,9}|\|)/),
		ambiguous: true,
		continuation: slashed
	},
	{
		language: "lua",
		prompt: spaced(/^>/),
		more: spaced(/^>>/),
		ambiguous: true,
		continuation: hashed
	},
	{
		language: "ruby",
		prompt: spaced(/^>>?/),
		more: spaced(/^\?>/),
		valueMark: /^=>[ \xa0]/,
		ambiguous: true,
		continuation: hashed
	},
	{
		language: "php",
		prompt: spaced(/^>/),
		valueMark: /^=[ \xa0]/,
		ambiguous: true,
		continuation: slashed
	},
	{
		language: "python",
		prompt: /^>>(?:[ \xa0]|$|(?=[a-z]))/,
		ambiguous: true,
		continuation: hashed
	},
	{
		language: "bash",
		prompt: /^\$(?:[ \xa0]|$|(?=\.\/|[a-z][\w-]+ --?[a-z]))/,
		ambiguous: true,
		continuation: shellContinuation
	},
	{
		language: "bash",
		prompt: spaced(/^[%>]/),
		ambiguous: true,
		continuation: shellContinuation
	}
];
// src/read/transcripts/transcript.ts
const COMPOUND = /^(?:@|(?:async|class|def|for|if|match|try|while|with)\b)/;
function parseTranscript(text, language) {
	const lines = text.replace(/\n$/, "").split("\n");
	const found = findDialect(text, lines, language);
	if (!found) return void 0;
	const { dialect, first, shell } = found;
	const indent = /^\s*/.exec(lines[first] ?? "")?.[0] ?? "";
	const body = lines.map((line) => line.startsWith(indent) ? line.slice(indent.length) : line);
	const statements = [];
	for (let line = first; line < body.length;) {
		const code = readCode(body, line, dialect);
		const outputLine = line + code.length;
		let next = outputLine;
		while (next < body.length && !dialect.prompt.test(body[next] ?? "")) next++;
		const left = body.slice(outputLine, next).findIndex((line) => shell?.prompt.test(line));
		let outputEnd = left < 0 ? next : outputLine + left;
		while (outputEnd > outputLine && !body[outputEnd - 1]?.trim()) outputEnd--;
		const output = shownOutput(body.slice(outputLine, outputEnd), dialect);
		const typed = code.join("\n").trimEnd();
		if (typed) statements.push({
			code: typed,
			line,
			output,
			outputLine,
			outputEnd
		});
		line = next;
	}
	if (statements.length === 0) return void 0;
	const prompt = dialect.prompt.exec(body[first] ?? "")?.[0] ?? "";
	return {
		language: dialect.language,
		prompt,
		indent,
		preamble: lines.slice(0, first),
		statements
	};
}
function findDialect(text, lines, language) {
	const wanted = language === "typescript" ? "javascript" : language === "sh" ? "bash" : language;
	const starts = lines.map((line) => line.trimStart());
	const opens = ({ opening }) => !opening || opening.test(text.trimStart());
	const found = DIALECTS.filter(opens).map((dialect) => ({
		dialect,
		first: starts.findIndex((line) => dialect.prompt.test(line))
	})).filter(({ first }) => first >= 0).filter(({ dialect, first }) => !dialect.ambiguous || opensSession(dialect, starts.slice(0, first), wanted)).sort((a, b) => a.first - b.first);
	const [outer] = found;
	const inner = found.find(({ dialect }) => dialect.language !== "bash");
	const started = outer && inner && starts.slice(outer.first, inner.first).findLast((line) => outer.dialect.prompt.test(line));
	return started && STARTS_SESSION.test(started.replace(outer.dialect.prompt, "").slice(-200)) ? {
		...inner,
		shell: outer.dialect
	} : outer;
}
const STARTS_SESSION = inOrder(/(?:^|[\s/])(?:i?python[\d.]*|pypy3?|node|irb|pry|lua(?:jit|[\d.]*)|sqlite3(?: \S+)?|php -a|isympy|shell)/, /(?: -[\w-]+)*(?:\s*$| {4})/);
const BANNERS = {
	javascript: /^Welcome to Node|[$%❯] node$/,
	lua: /^Lua(?:JIT)? \d/
};
const NEVER_ASSUMED = [
	"lua",
	"php",
	"python"
];
function opensSession({ language }, above, wanted) {
	const announced = Object.keys(BANNERS).find((name) => above.some((line) => BANNERS[name]?.test(line)));
	if (announced) return announced === language;
	if (above.some((line) => line && !/^(?:#|\/[/*])/.test(line))) return false;
	return wanted === void 0 ? !NEVER_ASSUMED.includes(language) : wanted === language;
}
function readCode(lines, start, dialect) {
	const first = (lines[start] ?? "").replace(dialect.prompt, "");
	const code = [first];
	const syntax = dialect.continuation();
	const isShell = dialect.language === "bash";
	const compound = dialect.language === "python" && COMPOUND.test(first);
	const margin = lines[start]?.startsWith("In") ? " ".repeat((lines[start]?.length ?? 0) - first.length) : void 0;
	let prompted = false;
	syntax.feed(first);
	for (let index = start + 1; index < lines.length; index++) {
		const line = lines[index] ?? "";
		const unprompted = margin && line.startsWith(margin) && /^[A-Za-z_]/.test(line.slice(margin.length)) && !/print/.test(first) && !compound ? line.slice(margin.length) : void 0;
		const typed = dialect.more?.test(line) ? line.replace(dialect.more, "") : unprompted;
		if (typed === void 0) {
			if (prompted || dialect.prompt.test(line) && !syntax.literal()) break;
			const inSuite = compound && (/^\s+\S|^(?:else|elif|except|finally)\b/.test(line) || code.at(-1)?.startsWith("@"));
			const isPasted = dialect.pasted?.test(line.slice(0, 2e3).trimEnd());
			if (!inSuite && !isPasted && (!syntax.open() || /^\s*File "|^Uncaught |^\w*Error\b/.test(line))) break;
		} else if (!syntax.open() && (isShell || line.trim() === "..." && !compound && !prompted)) break;
		prompted = typed !== void 0;
		code.push(typed ?? line);
		syntax.feed(typed ?? line);
	}
	return code;
}
function shownOutput(lines, { valueMark }) {
	return lines.filter((line) => !valueMark?.test(line) || line.replace(valueMark, "").trim()).map((line) => `${valueMark ? line.replace(valueMark, "") : line}\n`).join("");
}
// src/read/transcripts/find.ts
const AMOUNT = /^\d[\d.,]*(?:\s|$)/;
const BARE_PROMPT = /^(?:>>?|%)\s?$/;
const EXPRESSION = /^(?:[\d[({'"-]|[\w$.]+(?:$| [-+*/%<>=!])|(?:typeof|void|new|await) )/;
const QUESTION = /^\?\s[A-Z]/;
const MAX_LINES_ABOVE = 3;
const MISTAGGED = {
	foreign: /^(?:>>>\s|In\s\[\d)/,
	data: /^(?:\$\s[a-z]|%\scat\s)/
};
function findTranscript(text, evidence) {
	const { tag, lines, language, languages, usual, project } = evidence;
	const opening = MISTAGGED[tag.kind];
	if (tag.kind === "diff" || opening && !opening.test(text)) return void 0;
	const likely = tag.named ?? language ?? NEVER_ASSUMED.find((name) => name === usual[0]);
	for (const hint of new Set([
		likely,
		void 0,
		"bash"
	])) {
		const transcript = parseTranscript(text, hint);
		if (!transcript || !languages.some(({ name }) => name === transcript.language)) continue;
		const inString = lines[transcript.preamble.length]?.kind === "quiet";
		const named = tag.named ?? (hint === language ? language : void 0);
		if (!inString && isReal(transcript, named, project)) return transcript;
	}
}
function isReal(transcript, named, project) {
	const { language, preamble, statements, prompt } = transcript;
	const above = classifyLines(preamble.join("\n"));
	const typed = statements.map(({ code }) => classifyLine(code));
	if (count(typed, "log") + (prompt.includes("$") ? 0 : count(typed, "prose")) > typed.length / 2 || count(above, "diff") > 0 || QUESTION.test(preamble[0] ?? "")) return false;
	const first = statements[0]?.code.trim() ?? "";
	if (BARE_PROMPT.test(prompt)) {
		const { role } = toCommand(first);
		const isOurs = (prompt.startsWith("%") || /^\S+ (?!in\b|instanceof\b)[a-z]/.test(first)) && project.includes(first.split(" ", 1)[0] ?? "");
		const isKnown = role !== "unknown" && role !== "syntax" && !/^(?:true|false|let|var|const|local)\b/.test(first);
		const isCommand = isOurs || isKnown;
		return language === "bash" ? isCommand : !isCommand && getsAnswers(transcript, typed, named);
	}
	if (count(above, "code") > 0 && statements.every(({ code, output }) => !output && isValue(code))) return false;
	const mostStrays = prompt.startsWith("In") ? statements.length - 1 : statements.length / 2;
	if (language === "python" && statements.filter(isNotPython).length > mostStrays) return false;
	if (language !== "bash") return count(above, "log") === 0 || statements.length > 1 && transcript.indent === "";
	const isQuotedByCode = named !== void 0 && (isShell(named) ? preamble.some((line) => line.includes("<<")) : count(above, "code") > 0);
	return count(above, "log") === 0 && above.length - count(above, "quiet") <= MAX_LINES_ABOVE && !isQuotedByCode && /^[\w./~({["$:]/.test(first) && !AMOUNT.test(first);
}
function isValue(code) {
	return !/^[a-z]/.test(code) && literalAt(code) === code;
}
function isNotPython({ code, output }) {
	return (cannotBePython(code) || /^[a-z][\w.]{0,200}\.$/i.test(code)) && !output.includes("SyntaxError");
}
function getsAnswers({ language, statements }, typed, named) {
	const guess = guessLanguage(typed);
	if (guess.languages.includes(language) || (named === "typescript" ? "javascript" : named) === language) return true;
	const isPsy = statements.some(({ output }) => /^=[ \xa0]/.test(output));
	const isForeign = guess.sure || named !== void 0 && !isShell(named) || isPsy;
	const areExpressions = typed.every(({ kind, text }) => kind === "code" || EXPRESSION.test(text));
	const areCommands = typed.every(({ text }) => /^[a-z]+$/.test(text) && !/^(?:true|false|null)$/.test(text));
	return !isForeign && areExpressions && !areCommands && statements.some(({ output }) => output !== "");
}
// src/read/classify/session.ts
const CALL = /^(?:(?:echo|printf) [^|\n]*\| ?)?([a-z][\w-]*)(?: +[\w./-]+){0,3} +(?:--?[A-Za-z]|['"\\])/;
const CALL_CHARS = 200;
function asSession(base, evidence) {
	const { tag, label, forced } = evidence;
	const transcript = findTranscript(base.text, evidence);
	if (!transcript) return void 0;
	const { language, statements } = transcript;
	if (label.environment && !forced && (language === "bash" || statements.every(({ code }) => code.startsWith("import ") || mayAskForVersion(code)))) return leaveOut(base, "versions");
	const session = {
		...base,
		part: "transcript",
		language,
		acts: true
	};
	if (language === "bash") {
		const { commands, extras } = takeFiles(statements.map(({ code, output }) => toCommand(code, output)));
		const shell = shellFor(tag.named === "sh" ? "sh" : language, base.text);
		return withInstalls(withTurns({
			...session,
			language: shell,
			commands,
			extras
		}, commands));
	}
	const typed = [...codeAbove(transcript), ...answered(transcript)];
	const turns = forced || evidence.commanded ? typed : withoutVersions(typed);
	if (turns.length === 0) return leaveOut(session, "interactive");
	if (language !== "python") return withTurns(session, turns);
	const cells = turns.map(({ code, output }) => ({
		...asPython(withArrowAsComment(code)),
		output
	}));
	const replayed = cells.filter(({ text }) => !/^# [%!].*$/.test(text)).map(({ text, output }) => ({
		code: text,
		output
	}));
	const installing = {
		...session,
		installs: cells.flatMap(({ installs }) => installs)
	};
	return replayed.length > 0 ? withTurns(installing, replayed) : leaveOut(installing, "install");
}
function asUnprompted(base, evidence) {
	const toolIn = (start) => CALL.exec(start.slice(0, CALL_CHARS))?.[1];
	const typed = base.text.trimStart();
	const tool = toolIn(typed);
	if (tool === void 0 || !isOfProject(tool, evidence.project)) return void 0;
	const text = typed.split("\n").map((line) => toolIn(line) === tool ? `$ ${line}` : line).join("\n");
	return asSession({
		...base,
		text
	}, {
		...evidence,
		tag: { kind: "plain" }
	});
}
function withTurns(session, turns) {
	return {
		...session,
		turns,
		text: turns.map(({ code }) => `${code}\n`).join("")
	};
}
function answered({ language, prompt, statements }) {
	if (language === "javascript") return asTypedInNode(statements);
	if (language === "lua") return statements.map(withPrint);
	return prompt.startsWith("In") ? statements.map(asShownByPython) : statements;
}
function codeAbove({ preamble }) {
	const lines = classifyLines(preamble.join("\n"));
	return count(lines, "prose") + count(lines, "log") + count(lines, "version") === 0 && lines.find(({ kind }) => kind !== "quiet")?.kind === "code" ? [{
		code: preamble.join("\n").trimEnd(),
		output: ""
	}] : [];
}
function withTemporaryFiles(commands) {
	const opening = commands.findIndex(({ code, role }) => role !== "aside" && !code.startsWith("cat "));
	const later = commands.slice(Math.max(opening, 0), SAMPLE_COMMANDS).map(({ code }) => code);
	const named = new Set(later.join(" ").split(/[^\w./-]+/));
	return commands.map((command, index) => {
		const { code, output } = command;
		const path = index < opening ? /^cat +(\/tmp\/\w[\w.-]*)$/.exec(code)?.[1] : void 0;
		if (!path || !named.has(path) || /^(?:$|#!|cat: )/.test(output) || output.includes("END_OF_FILE")) return command;
		return toCommand(`cat > ${path} <<'END_OF_FILE'\n${output}END_OF_FILE`);
	});
}
function takeFiles(all) {
	const [commands, extras] = [[], []];
	const mentioned = new Set();
	for (const command of all) {
		const [, redirect, typed] = /^cat +(> ?)?([\w.][\w./-]*)$/.exec(command.code) ?? [];
		const path = toWorkspacePath(typed);
		if (path && command.output && (redirect ?? !mentioned.has(path))) {
			extras.push({
				path,
				text: command.output.replace(/^\^[CD]\n$/m, "")
			});
			mentioned.add(path);
			continue;
		}
		commands.push(command);
		if (command.role === "launch" || /^(?:ls|wc|file|vim?|nano)\b/.test(command.code)) continue;
		for (const word of command.code.split(/[^\w./-]+/)) mentioned.add(word.replace(/^\.\//, ""));
	}
	return {
		commands: withTemporaryFiles(commands),
		extras
	};
}
// src/read/classify/text.ts
const KINDS = [
	["empty", ({ base }) => !base.text.trim()],
	["diff", ({ tag, share }) => tag.kind === "diff" || share("diff") > 0],
	["versions", ({ label }) => label.environment],
	["shown", ({ lines }) => lines.some(({ kind, text }) => kind === "log" && ERROR_START.test(text))],
	["placeholder", isPlaceholder],
	["log", ({ share, announced, base }) => share("log") > .5 && (!announced || /\blogs?\b/i.test(base.block.label))],
	["prose", isStory],
	["foreign", ({ tag, announced }) => tag.kind === "foreign" && !announced],
	["shown", ({ label, announced }) => announced || label.stance !== void 0],
	["versions", ({ share }) => share("version") >= .5],
	["data", ({ tag, share }) => tag.kind === "data" || share("data") > .3],
	["log", ({ share }) => share("log") > 0],
	["prose", ({ share }) => share("prose") > .5]
];
function asText(base, evidence) {
	const { tag, label, lines } = evidence;
	if (label.stdin) return {
		...base,
		part: "stdin"
	};
	const filled = lines.filter(({ text }) => text !== "").length;
	const announced = label.outputTitle || label.output || tag.kind === "output";
	const facts = {
		...evidence,
		base,
		announced,
		share: (kind) => count(lines, kind) / filled
	};
	const kind = KINDS.find(([, fits]) => fits(facts))?.[0] ?? "unknown";
	return kind === "shown" ? asShown(base) : leaveOut(base, kind);
}
function asShown(base, stance = base.label.stance ?? "actual") {
	const kind = kindOfShown(base.text);
	return {
		...base,
		part: kind,
		shown: {
			stance,
			kind,
			text: base.text
		}
	};
}
function isPlaceholder({ lines, label, base }) {
	const words = lines.filter(({ kind }) => kind !== "quiet");
	if (words.length === 0) return label.stance === void 0;
	return words.every(({ text }) => PLACEHOLDER.test(text.trim())) && base.text.trim() !== "None";
}
function isStory({ tag, label, share, announced }) {
	const isFormsFence = tag.language !== void 0 && tag.named === void 0;
	return label.field && !announced && (share("prose") > .5 || isFormsFence && share("prose") + share("other") > .5 && share("prose") > 0);
}
// src/read/classify/classify.ts
const PRINTED_VALUE = /^(?:[[{"'<\d]|(?:array|Array|tensor|tf\.Tensor|torch\.Size)\()/;
function classifyAll(blocks, known) {
	const alone = blocks.map((block, index) => classify(block, index + 1, known));
	const neighbour = alone.find(isCode)?.language;
	const report = neighbour ? {
		...known,
		usual: [neighbour, ...known.usual]
	} : known;
	const chosen = alone.filter(({ number }) => known.blocks?.includes(number));
	const forced = chosen.some(isRunnable) ? chosen.filter((one) => isRunnable(one) || one.part === "none") : chosen;
	const all = alone.map((one) => {
		const isForced = forced.includes(one);
		return isForced || neighbour && one.reason === "noLanguage" ? classify(one.block, one.number, report, isForced) : one;
	});
	const firstProgram = all.findIndex(isRunnable);
	const withResults = all.map((one, index) => firstProgram >= 0 && index > firstProgram && isResult(one, all[index - 1], known) ? asResult(one) : one);
	return known.language ? inLanguage$1(withResults, known.language) : withResults;
}
function classify(block, number, report, chosen = false) {
	const { info, text } = withoutSpill(block, report.languages);
	const label = readLabel(block);
	const plain = {
		block,
		number,
		label,
		part: "none",
		text,
		extras: [],
		installs: []
	};
	const says = (...words) => words.some((word) => info.words.includes(word));
	if (says("skip") && !chosen) return leaveOut(plain, "skip");
	if (says("stdin", "input") && !chosen) return {
		...plain,
		part: "stdin"
	};
	const tag = readTag(info.tag === "markdown" && label.reproduces && label.field ? "" : info.tag, report.languages);
	const forced = chosen || says("run", "repro");
	const evidence = {
		...report,
		forced,
		tag,
		label,
		lines: classifyLines(text)
	};
	if (says("output", "expected") && !forced) return asShown(plain, says("expected") ? "expected" : void 0);
	const base = tag.kind === "foreign" || tag.named ? {
		...plain,
		tagged: info.tag
	} : plain;
	const found = info.file === void 0 ? asSession(base, evidence) ?? asNamed(base, evidence) ?? asCode(base, evidence) ?? asUnprompted(base, evidence) : asNamedByInfo(base, info.file, evidence);
	if (!found) return asText(base, evidence);
	const commands = found.commands?.map((command) => withOwnTool(command, report.project));
	return {
		...found,
		commands,
		forced: forced && isRunnable(found)
	};
}
function isResult(one, previous, { deliberate, commanded }) {
	const { part, block, label, text, tagged, language = "" } = one;
	const isStraightAfter = previous?.part === "program" && !block.prose;
	if (one.reason === "unknown") return isStraightAfter;
	if (part !== "program" || one.commands || one.forced || one.path !== void 0 || deliberate || commanded) return false;
	if (label.isProduct) return true;
	if (isSelfContained(classifyLines(text)) || valuesInComments(text, language).length > 0) return false;
	const value = text.trim();
	const isOneValue = literalAt(value) === value;
	if (isOneValue && PRINTED_VALUE.test(value)) return true;
	if (label.reproduces || label.tried || label.isSubject && !label.output || /^[\w$ ]+ = |;$/m.test(value)) return false;
	const isAnnounced = label.stance !== void 0 || (tagged ? label.output : isStraightAfter);
	return isOneValue && /^[A-Z]/.test(value) && isAnnounced;
}
function asResult(one) {
	const { block, label, reason } = one;
	return label.stance !== void 0 || !block.prose || reason === "unknown" ? asShown({
		...one,
		text: block.text
	}) : leaveOut({
		...one,
		language: void 0
	}, "log");
}
function inLanguage$1(all, language) {
	if (all.some((one) => isRunnable(one) && one.language === language)) return all;
	const isMeant = all.some(isCode) ? isCode : isRunnable;
	return all.map((one) => {
		if (!isMeant(one)) return one;
		if (isShell(language) && one.commands) return {
			...one,
			language
		};
		return one.turns || one.extras.length > 0 ? one : {
			...one,
			language,
			commands: void 0
		};
	});
}
// src/read/plan/join.ts
const JOINED = [
	"javascript",
	"typescript",
	"ruby",
	"php",
	"lua",
	"perl",
	"rust",
	"java"
];
const DEFINES = /^(?:[a-z]+ ){0,3}?(?:class|function|def|sub|fn|struct|enum|trait|module|interface|record) (\w+)|^(?:(?:const|let|var|local|my) )?([$\w]+) = /;
const DIRECTIVE = /^(?:["']use strict|#!|# frozen_string|(?:<\?php )?(?:declare ?\(|namespace ))/m;
const [MAX_JOINED, PIECE_CHARS, ADDED_CHARS] = [
	8,
	16384,
	65536
];
function definitionsFor(running) {
	const programs = running.filter(({ part, path, language = "", label }) => part === "program" && path === void 0 && JOINED.includes(language) && !label.proposal && !label.wish);
	const joined = new Map();
	let waiting = [];
	let added = 0;
	for (const piece of programs.length > 1 ? programs.map(pieceOf) : []) {
		waiting = waiting.filter(({ defined }) => !defined.some((name) => name && piece.defined.includes(name)));
		if (isQuiet(piece)) waiting = [...waiting, piece].slice(-MAX_JOINED);
		else if (added < ADDED_CHARS && !DIRECTIVE.test(piece.one.text)) {
			const needed = neededBy(piece, waiting);
			added += needed.reduce((sum, { text }) => sum + text.length, 0);
			if (needed.length > 0) joined.set(piece.one, needed);
		}
	}
	return joined;
}
function isUsedLater(programs) {
	const pieces = new Map(programs.length > 1 ? programs.map((one) => [one, pieceOf(one)]) : []);
	const lastMention = new Map();
	for (const { one, mentioned } of pieces.values()) if (!one.label.excerpt && !one.label.proposal) for (const word of mentioned) lastMention.set(word, one.number);
	return (one) => !one.acts && !!pieces.get(one)?.defined.some((name) => (lastMention.get(name) ?? 0) > one.number);
}
function joinedText(blocks) {
	const language = blocks[0]?.language ?? "";
	const texts = blocks.map(({ text }, index) => language.endsWith("script") && index > 0 ? text.replace(/^(?=[([`])/, ";") : text);
	const code = (text) => text.replace(/^<\?php/, "").replace(/\?>\n$/, "\n");
	return language === "php" ? `<?php ${texts.map(code).join("")}` : texts.join("");
}
function pieceOf(one) {
	const bare = bareText(one.text, one.language ?? "");
	const outer = outermost(bare.split("\n").map(clip).filter(Boolean)).filter((line) => !/^(?:[)\]}]|<\?php)/.test(line));
	const defined = outer.map((line) => DEFINES.exec(line)?.slice(1).find(Boolean));
	const mentioned = new Set(bare.match(/[$\w]+/g));
	for (const name of [...defined, ...bare.match(/(?<=^import java[\w.]{0,80}\.)\w+(?=;)/gm) ?? []]) mentioned.delete(name ?? "");
	return {
		one,
		defined,
		mentioned,
		outer
	};
}
function isQuiet({ one: { text, language = "", shown }, defined, outer }) {
	if (shown || text.length > PIECE_CHARS || DIRECTIVE.test(text)) return false;
	const onlyMakes = !SIGNS[language]?.main && defined.every(Boolean) && !outer.some((line) => PRINT.test(line));
	return onlyDefines(classifyLines(text), language) || onlyMakes && valuesInComments(text, language).length === 0;
}
function neededBy(user, waiting) {
	const hasImports = ({ one }) => imports(classifyLines(one.text.replace(/^<\?php/, "")));
	const needed = [user];
	for (const other of waiting.toReversed()) {
		if (!needed.some(({ mentioned }) => other.defined.some((name) => name && mentioned.has(name))) || other.one.language !== user.one.language) continue;
		if (user.one.language === "java" || !hasImports(other) || !needed.some(hasImports)) needed.unshift(other);
	}
	return needed.slice(0, -1).map(({ one }) => one);
}
// src/read/plan/code-rules.ts
const USES_TABLE = /(?<!\bdistinct |\b(?:extract|substring|trim) ?\([^()]{0,40})\b(?:from|into|update) (?!values\b|function\b|sqlite_|pragma_|system\.)[\w."]+(?![\w."]| ?\()|\binsert into (?!function\b)/i;
const STANDS_ALONE = /^[\w.:]+\((?:[\w.]+\()*[[(]*(?:""|\d|np\.)/;
const BLANK_CALL = /^(?:\w+ = )?(?!(?:print|type|repr|str|id|hash|bool)\()(?:\w+\.)*[a-z]\w*\((?:.*=.*, )?\.\.\.\)$/;
const SENTENCE = /^\d+\. [A-Z][a-z]|^[A-Z][a-z]+:? (?:[a-z]+:? ){3}/;
const IN_FILE = /^in `?[\w.-]+\/\S{1,100}$/i;
const SOURCE_PATH = /^[\w.-]+\/[\w./-]+\.[a-z]+:?$/;
const OWN_SETTINGS = /\b(?:my|our) (?:\w+ )?(?:config\w*|settings|profile)\b/i;
const EXPORTS_OBJECT = /^(?:module\.exports =|export default) [[{]$/;
const COMPONENT = /\buse(?:State|Effect|Ref|Memo|Callback|Context|Reducer)\(|<\/[\w.]*>|[\w"} ]\/>/;
const OWN_OBJECT = /(?:\bself\.|\$this->|\bthis\.)[\w$]|= this;?$/;
const CONTROL = /^\s*(?:\} ?)?(?:if|else\w*|for\w*|while|switch|catch|with|match|unless|until|function)\b/;
const OPENS_FUNCTION = /\b(?:def|function|fn|func|lambda|sub|do|class)\b|=>| -> |\| ?\{$|^\s*\{$/;
const INNER_START = /^(?:[)\]}.]|(?:else|case|catch)\b|\w+: |(?:Ok|Err|Some)\(\w*\)(?: if .*)? => )/;
const METHOD = /^(?:def|(?:pub )?(?:async )?fn) \w+\((?:&(?:mut )?)?(?:self|cls)\b|^(?:public|private|protected) .*\(/;
const MEMBER = /^(?:\w+ ?: ?(?:function\b|\{$)|(?:async )?\w+\([^()]*\) ?\{$)/;
const JAVA_METHOD = /^(?!.*\b(?:class|record) )(?:(?:static )?void \w+|(?:public|private|protected|default) [^=]*|[A-Z]\w*(?:<.*>)? [a-z]\w*)\(/;
const RULES = [
	["elided", ({ lines, language }) => hasHoles(lines, language)],
	["elided", hasBlanks],
	["versions", asksOnlyForVersions],
	["log", ({ code, language }) => language === "python" && code.some((line) => /^[>E] {3,}\w/.test(line))],
	["prose", ({ code }) => code.filter((line) => SENTENCE.test(line)).length * 2 > code.length],
	["data", isConfiguration],
	["excerpt", (facts) => isBare(facts) && (isCited(facts) || isInner(facts))],
	["proposal", (facts) => isBare(facts) && facts.label.proposal && !(facts.isOnly && facts.label.tried)],
	["excerpt", (facts) => facts.language === "java" && !facts.acts && has(facts, JAVA_METHOD)],
	["excerpt", (facts) => isUnfinished(facts) || isInStory(facts) && isMember(facts)],
	["fragment", (facts) => isInStory(facts) && facts.language.endsWith("script") && has(facts, COMPONENT)],
	["noMain", (facts) => SIGNS[facts.language]?.main !== void 0 && isUnusedDefinition(facts)],
	["fragment", isUnusedDefinition],
	["fragment", lacksItsTables]
];
function codeRules(all, report) {
	const programs = all.filter(isCode);
	const serves = isUsedLater(programs);
	return (one) => {
		const { language = "", extras } = one;
		if (!(language in SIGNS) || one.commands) return void 0;
		const text = [one, ...extras].map((file) => file.text).join("");
		const code = bareText(text, language).split(/\n+/).map(clip).filter(Boolean);
		const place = {
			isFirst: one === programs[0],
			isOnly: programs.length === 1,
			serves: serves(one)
		};
		const facts = {
			...one,
			...place,
			language,
			report,
			code,
			outer: outermost(code),
			lines: classifyLines(text)
		};
		return RULES.find(([, fits]) => fits(facts))?.[0];
	};
}
function has({ code }, pattern) {
	return code.some((line) => pattern.test(line));
}
function isBare({ turns, serves, lines, acts, language }) {
	const isCompiled = SIGNS[language]?.main !== void 0;
	if (turns ?? (serves || imports(lines))) return false;
	return isCompiled ? !acts && !isSelfContained(lines) : !acts || !isSelfContained(lines);
}
function isInStory({ label, report, path, turns }) {
	return !label.reproduces && !report.commanded && path === void 0 && !turns;
}
function isConfiguration(facts) {
	return facts.outer.some((line) => EXPORTS_OBJECT.test(line)) && !has(facts, PRINT) && !facts.report.commanded || isInStory(facts) && OWN_SETTINGS.test(facts.block.label.slice(-60));
}
function isCited({ label, code, block }) {
	const standsAlone = code.length === 1 && STANDS_ALONE.test(code[0] ?? "");
	return (label.excerpt || IN_FILE.test(block.label) || SOURCE_PATH.test(code[0] ?? "")) && !label.tried && !standsAlone;
}
function isInner(facts) {
	const { code, outer, language, block } = facts;
	const needsFunction = (has(facts, /(?:^\s*|\) )(?:return|yield)\b/) || has(facts, OWN_OBJECT)) && language !== "lua";
	const hasBody = has(facts, OPENS_FUNCTION) || code.some((line) => /\) ?\{$/.test(line) && !CONTROL.test(line));
	const isSignature = language === "rust" && has(facts, /\bfn \w/) && !has(facts, /\{/);
	const isIndentedBranch = block.text.startsWith("  ") && !!block.fence && CONTROL.test(outer[0] ?? "");
	if (needsFunction && !hasBody || isSignature || isIndentedBranch) return true;
	return language !== "python" && language !== "sql" && INNER_START.test(outer[0] ?? "");
}
function isMember(facts) {
	const { code, outer, language } = facts;
	if (outer.some((line) => METHOD.test(line)) && outer.every((line) => DECLARATION.test(line) || METHOD.test(line)) && !facts.acts && !has(facts, /\b(?:class|impl|trait|record|interface|enum) /)) return true;
	if (SIGNS[language]?.main || language === "ruby" || language === "lua") return false;
	if (MEMBER.test(outer[0] ?? "") && !CONTROL.test(outer[0] ?? "")) return true;
	if (has(facts, /^\s*self = /) || outer.length === code.length && has(facts, /^\s*(?:def|function|class) /)) return false;
	return outer.some((line) => OWN_OBJECT.test(line.replace(/(?:\b(?:def|function|class|lambda)\b|=>).*/, "")));
}
function isUnfinished({ code, report, turns }) {
	return !turns && !report.commanded && !report.namesLoadError && /[:{]$/.test(code.at(-1) ?? "");
}
function hasBlanks(facts) {
	const { outer, turns, block, report } = facts;
	if (turns || report.commanded || /ellipsis/i.test(block.prose)) return false;
	return outer.some((line) => BLANK_CALL.test(line)) || isInStory(facts) && isBare(facts) && outer.includes("...");
}
function asksOnlyForVersions(facts) {
	const { lines, label, isFirst, isOnly, block } = facts;
	if (isOnly && imports(lines) && !showsResult(facts) && !label.environment || isFirst && label.reproduces || block.text.includes("Traceback")) return false;
	const code = spoken(lines);
	const others = code.filter((line) => !asksForVersion(line));
	const isAside = (line) => /^(?:import|from) |^['"]?\d[\w.]+['"]?$|\bplatform\b/.test(line);
	return others.length < code.length && (label.environment || others.every(isAside));
}
function isUnusedDefinition(facts) {
	const { language, lines, label, report, path, serves, outer, isFirst } = facts;
	if (serves || report.commanded || path !== void 0 || !onlyDefines(lines, language)) return false;
	const isChecked = language === "typescript" || SIGNS[language]?.main !== void 0;
	if (label.tried || (isChecked ? report.namesLoadError : report.namesSyntaxError)) return false;
	if (language === "python" && (report.namesException || !isFirst && outer[0]?.startsWith("@"))) return false;
	if ([
		"c",
		"cpp",
		"go"
	].includes(language)) return true;
	if (language !== "python" && !SIGNS[language]?.main) return true;
	return isInStory(facts) && facts.block.line > 1 && (language === "java" || !imports(lines));
}
function lacksItsTables(facts) {
	const { language, report, text } = facts;
	if (language !== "sql" || report.commanded || report.makesTables || has(facts, /^\s*with\b/i)) return false;
	return USES_TABLE.test(bareText(text, language).replace(/\s+/g, " "));
}
// src/read/plan/choose.ts
const LOOKS_AROUND = /^(?:ls|ll|cd|pwd|du|df|tree|file|ps|which|unzip -l|git (?:status|log|diff|grep|show))(?: |$)/;
const EXPORT = /^export \w+=[^;&|$`\n]*$/;
const SHORT_LINES = 3;
function choose(all, report) {
	const { blocks, deliberate, commanded, language } = report;
	const candidates = all.filter(isRunnable);
	const hasMarked = candidates.some(({ forced }) => forced);
	const first = applyFilters(candidates, [
		() => () => blocks ? "unchosen" : void 0,
		() => (one) => whyPreparation(one, deliberate && !showsResult(one) && (commanded || one.block.info !== "")),
		() => () => hasMarked ? "unmarked" : void 0,
		() => deliberate ? () => void 0 : codeRules(all, report)
	]);
	const anyway = commanded && !blocks && first.running.length === 0;
	const allowed = anyway ? candidates.filter(({ tagged, turns, text }) => (tagged ?? turns) && text) : first.running;
	const definitions = definitionsFor(allowed);
	const joined = new Set([...definitions.values()].flat());
	const last = applyFilters(allowed.filter((one) => !joined.has(one)), [inLanguage(language), ...deliberate || anyway ? [] : [
		doubtful,
		mereDefinitions(all),
		repeats
	]]);
	const leftOut = new Map([...first.leftOut].filter(([one]) => !allowed.includes(one)));
	return {
		running: last.running,
		leftOut: new Map([...leftOut, ...last.leftOut]),
		definitions
	};
}
function applyFilters(candidates, filters) {
	const leftOut = new Map();
	return {
		running: filters.reduce((kept, filter) => {
			const whyNot = filter(kept);
			for (const one of kept) {
				const reason = one.forced ? void 0 : whyNot(one);
				if (reason) leftOut.set(one, reason);
			}
			return kept.filter((one) => !leftOut.has(one));
		}, candidates),
		leftOut
	};
}
function whyPreparation({ commands, path, extras, text }, isMeant) {
	if (!commands || path !== void 0 || extras.length > 0 || text.startsWith("#!")) return void 0;
	const roles = commands.filter(({ code }) => !/^cd \S+$/.test(code)).map(({ role }) => role);
	const idle = !roles.some(isWork);
	if (idle && roles.includes("install")) return "install";
	if (isMeant) return void 0;
	if (roles.includes("setup") || commands.every(({ code }) => LOOKS_AROUND.test(code) || EXPORT.test(code))) return "setup";
	return idle ? "versions" : void 0;
}
function inLanguage(language) {
	return (running) => {
		const picks = running.some((one) => one.language === language);
		return (one) => picks && isCode(one) && one.language !== language ? "otherLanguage" : void 0;
	};
}
const doubtful = (running) => {
	const doubts = new Map(running.map((one) => [one, doubtAbout(one)]));
	const sure = running.filter((one) => !doubts.get(one) && (one.acts || !isDefinition(one)));
	const sureCode = statementKey(sure.map(({ text }) => text).join(""));
	return (one) => {
		const doubt = doubts.get(one);
		if (!doubt || !sure.some((other) => !other.commands || one.commands)) return void 0;
		return (doubt === "wish" && !one.turns ? valuesInComments(one.text, one.language ?? "").slice(0, 20) : []).every(({ statement }) => sureCode.includes(statementKey(statement.code))) ? doubt : void 0;
	};
};
function doubtAbout({ label, block, acts, turns, commands, language, text }) {
	if (label.wish && (turns ?? !commands)) return "wish";
	if (label.proposal) return "proposal";
	if (commands ?? turns) return void 0;
	const isJavaTest = language === "java" && acts && !/\bmain\s?\(/.test(text);
	if (label.excerpt && !acts || isJavaTest) return "excerpt";
	return block.fence || block.info ? void 0 : "indented";
}
function isDefinition({ text, language = "" }) {
	return !SIGNS[language]?.main || onlyDefines(classifyLines(text), language);
}
function mereDefinitions(all) {
	return (running) => {
		const acting = new Set(running.filter((one) => one.acts && isCode(one)).map(({ language }) => language));
		return ({ language = "", acts, path, label, shown, number }) => {
			if (acts || path !== void 0 || acting.size === 0 || language === "python" && acting.has(language)) return void 0;
			if (!SIGNS[language]?.main) return "fragment";
			return label.tried || (shown?.kind ?? all[number]?.part) === "error" ? void 0 : "noMain";
		};
	};
}
const repeats = (running) => {
	const keys = running.map(({ language = "", path, text, extras }) => {
		const lines = text.replace(scannerFor(language), (match, comment) => comment === void 0 ? match : "").split("\n").map((line) => line.trimEnd());
		return JSON.stringify([
			language,
			path,
			lines.filter(Boolean),
			extras
		]);
	});
	return (one) => {
		const index = running.indexOf(one);
		const isLong = one.text.split("\n").length > SHORT_LINES;
		return keys[index] === keys[index - 1] || isLong && keys.indexOf(keys[index] ?? "") < index ? "repeat" : void 0;
	};
};
// src/read/plan/needs.ts
const COMMAND_CHARS = 1e3;
const MAX_STAND_INS = 16;
const COMPILES = /\b(?:rustc|gcc|g\+\+|cc|clang\S*|go build)\b/;
const MAKES_ITS_ARGUMENTS = /^(?:touch|mkdir|ln|rm|echo|printf)(?: |$)|^\S+ (?:init|new|create)\b/;
const BEFORE_OUTPUT = /(?:>|^-o|^tee|^--out\w*)$/;
const MAY_MAKE_ANYTHING = /^(?:cp|mv|tar|git|python|node|ruby|perl)/;
const LOG_OR_ARCHIVE = /\w\.(?:log|t?gz|xz|zip|tar)$/;
const READS = /^(?:grep|cat|head|tail|unzip|tar -?x\w*) /;
const INPUT = /\w\.(?:ipynb|wasm|pem|pdf|png|jpe?g|parquet|docx|xlsx|mp[34]|wav)$|^\/tmp\//;
const ON_REPORTERS_MACHINE = /^~\/|^\/(?:home|Users|opt|mnt|usr\/local)\//;
const TOOL_FOLDER = /(?:^|\/)(?:node_modules\/\.bin|vendor\/bin|\.?venv\/bin|target\/(?:debug|release))\/[^/]+$/;
function needsOf(commands, exists, project) {
	const [missing, made, standIns] = [
		new Set(),
		new Set(),
		new Map()
	];
	const parts = partsOf(commands);
	const staysHere = !parts.some(({ line }) => /^(?:cd|pushd)\b/.test(line));
	let certain = true;
	for (const { line, role } of parts) {
		const words = line.replace(/>+/g, "> ").split(/[\s=]+/);
		for (const [index, word] of words.entries()) {
			const [name, before] = [baseName(word), words[index - 1] ?? ""];
			const isProgram = index === 0 && word.includes("/") && !/^\/(?:usr\/)?bin\//.test(word);
			const isInput = isFileName(word) && before !== "-m" || INPUT.test(word) || READS.test(line) && LOG_OR_ARCHIVE.test(word);
			if (index > 0 && MAKES_ITS_ARGUMENTS.test(line) || BEFORE_OUTPUT.test(before)) made.add(name);
			if (exists(name) || made.has(name) || !(isProgram || ON_REPORTERS_MACHINE.test(word) || certain && isInput)) continue;
			const script = isProgram && staysHere && project && standIns.size < MAX_STAND_INS ? standIn(word, project) : void 0;
			if (script) standIns.set(script.path, script);
			else missing.add(word);
		}
		if (COMPILES.test(line)) for (const word of words) made.add(stemOf(word)).add("a.out");
		certain &&= role === "common" && !MAY_MAKE_ANYTHING.test(line);
	}
	return {
		missing: [...missing],
		made: [...made],
		standIns: [...standIns.values()]
	};
}
function standIn(word, project) {
	const [path, name] = [toWorkspacePath(word), baseName(word)];
	const isTool = /^\w[\w-]*$/.test(name) && (TOOL_FOLDER.test(word) || INTERPRETER.test(name) || isOfProject(name, project));
	if (path === void 0 || !isTool) return void 0;
	return {
		path,
		text: `#!/bin/sh\n# Stands in for the reporter's own build.\nexec ${name} "$@"\n`
	};
}
function partsOf(commands) {
	return commands.flatMap(({ code, role }) => bareCode(code.slice(0, COMMAND_CHARS).replaceAll("\\\n", " ").split("\n", 1)[0] ?? "").split(/[|&;]+/).map((part) => ({
		line: part.trim().replace(/^(?:[A-Z_]+=\S* )+/, ""),
		role
	})));
}
// src/read/plan/shell-rules.ts
const BLANK = /(?<=[ =])<[\w -]+>(?!\S)|%\w+%| \.\.\.(?: |$)|\bpath\/to\b|\b[Xx]{3}|\b[A-Z]+_ID\b|\b[Yy]our[-_]|YOUR/;
const REMOTE = anyOf(/\b[a-z]\w{1,8}:\/\/|^(?:curl|dig|ping|nc|nslookup)\b|^\w+ \S+:\/|(?:\$\(|`|\| ?)(?:curl|wget|docker|ssh) /, /\w@[\w.-]+\.\w|\blocalhost:|@localhost\b|\w\.(?:com|org|net|io):\d|\b\d+\.\d+\.\d+\.\d+|--port\b/);
const NEEDS_TERMINAL = /^(?:\w+=\S* )*(?:\S*\/)?(?:n?vim?|gvim|nano|emacs|hx|less|h?top|tmux)(?: |$)(?![^]*(?:headless|batch| -(?:es|Es|l)\b|[+'" ]w?q(?:a|uit)?\b))/;
const BRINGS_INPUT = /(?:^|[;&] ?)(?:echo|printf|seq|yes|true)\b.*\||<<| -[a-z]{0,2}[ceEnr] ?["']| --help\b|^\S+ (?:init|new|create)\b/;
const ALWAYS_SET = /^(?:HOME|PATH|USER|LANG|SHELL|TMPDIR|HOSTNAME|OSTYPE|(?:OLD)?PWD|E?UID|PPID|RANDOM|SECONDS|LINENO|IFS|REPLY|OPT\w+|BASH\w*|PIPESTATUS|FUNCNAME)$/;
const NEEDS = [
	["setup", ({ typed }) => typed.length === 0 || typed.some(({ role }) => role === "setup")],
	["beside", ({ hasCode, report, isLocal, hasInput }) => hasCode && !report.deliberate && !isLocal && !hasInput],
	["lacksFile", ({ lacksFile, hasCode, isLocal, tagged }) => lacksFile && !(hasCode && isLocal && tagged)],
	["lacksFile", (facts) => !facts.hasCode && any(facts, /^(?:cargo|go) (?:run|build|check) ?\.?$/)]
];
const CIRCUMSTANCES = [
	["interactive", (facts) => any(facts, NEEDS_TERMINAL)],
	["placeholder", ({ typed }) => typed.some(({ code, role }) => (isForeign(role) || /^cd /.test(code)) && BLANK.test(code))],
	["remote", reachesOut],
	["ownVariable", readsOwnVariables],
	["othersTool", (facts) => !isVouchedFor(facts) && facts.report.project.length > 0],
	["ownState", (facts) => !isVouchedFor(facts) && !any(facts, BRINGS_INPUT)]
];
function whyNotRun(one, around, report) {
	const commands = one.commands ?? [];
	const typed = commands.filter(({ role }) => isWork(role)).slice(0, SAMPLE_COMMANDS).map((command) => ({
		...command,
		code: command.code.slice(0, COMMAND_CHARS$2).trim()
	}));
	const isProjects = callsProject(typed, report.project);
	const isLocal = typed.every(({ role, code }) => !isForeign(role) && !/^(?:curl|git) /.test(code));
	const hasInput = around.usesShown || around.hasFiles && isProjects || usesWhatItWrote(commands);
	const isOffered = one.label.reproduces || showsResult(one) && one.block.text.includes("Traceback");
	const facts = {
		...one,
		...around,
		report,
		typed,
		isProjects,
		isLocal,
		hasInput,
		isOffered
	};
	if (one.text.startsWith("#!") && (isLocal || isOffered || !around.lacksFile)) return void 0;
	return [...NEEDS, ...report.commanded ? [] : CIRCUMSTANCES].find(([, fits]) => fits(facts))?.[0];
}
function any({ typed }, pattern) {
	return typed.some(({ code }) => pattern.test(code));
}
function isVouchedFor({ isOffered, tagged, isLocal, isProjects, hasInput }) {
	return isOffered || tagged !== void 0 || isLocal || isProjects || hasInput;
}
function reachesOut({ typed, report }) {
	const mayConnect = ({ code, role }) => isForeign(role) || /\b(?:curl|wget|docker|ssh) |^git (?!config)/.test(bareCode(code));
	return !report.online && typed.some((command) => REMOTE.test(command.code) && mayConnect(command));
}
function readsOwnVariables({ text, report }) {
	const read = text.replace(/'[^'\n]*'/g, "").match(/(?<=\$\{?)[A-Z][A-Z_]{2,}\b(?!:?[-=])/g) ?? [];
	const made = new Set(read.length > 0 ? report.text.match(/\b\w+(?==)|(?<=\b(?:for|read(?: -r)?) )\w+/g) : []);
	return !report.online && read.some((name) => !made.has(name) && !ALWAYS_SET.test(name));
}
// src/read/plan/sources.ts
const IMPORT = /\b(?:import|from|require\w*|include\w*|load|source|use|mod|dofile)\b|^\s*(?:\. |"[\w./-]+"$)/;
const NEVER_ENTRY = /^(?:__init__|conftest|conf|setup|settings)\.py$|\.(?:config|d)\.[cm]?[jt]s$|^\.|\.(?:h|hpp|pyi|pm)$/;
const MAIN = /^(?:main|__main__|index|app|repro\w*|run|bug|example|demo|script|test)$/i;
const LAUNCHED = /(?<=\brun `(?:python3?|node|ruby|perl|php|lua|bash|sh|go run) (?:\.\/)?)\w[\w./-]{0,100}(?=[^`\n]{0,100}`(?![^.\n]{0,40}\b(?:works|fine|but)\b))/gi;
function sourcesOf(all, choice, languages) {
	return all.flatMap((from) => {
		const { path, language, extras } = from;
		const above = language === "java" ? void 0 : choice.definitions.get(from);
		const text = above ? joinedText([...above, from]) : from.text;
		const isOwn = language !== void 0 && (path !== void 0 || choice.running.includes(from));
		const others = extras.flatMap((file) => {
			const row = languageOfFile(file.path, file.text, languages);
			return row ? [{
				from,
				...file,
				language: row.name
			}] : [];
		});
		return isOwn ? [{
			from,
			path,
			language,
			text
		}, ...others] : others;
	});
}
function sourceNamed(file, by, programs, languages) {
	const name = baseName(file ?? "");
	const known = programs.find(({ path }) => path !== void 0 && [name, `${name}.java`].includes(baseName(path)));
	if (known) return known;
	const extension = /\.\w+$/.exec(name)?.[0];
	const fitting = languages.filter((row) => row.extensions.includes(extension ?? "")).map((row) => row.name);
	const fits = ({ language, path, from }) => {
		if (path === void 0 && (from === by || from.turns)) return false;
		if (!extension) return SIGNS[language]?.main !== void 0 && from.acts === true;
		return path === void 0 && fitting.includes(isShell(language) ? "bash" : language);
	};
	const source = programs.findLast((other) => other.from.number <= by.number && fits(other)) ?? programs.find(fits);
	return extension && (source?.text.includes(`'${name}'`) || source?.text.includes(`"${name}"`)) ? void 0 : source;
}
function entriesAmong(sources, running, text) {
	const named = sources.filter(({ path, from }) => path !== void 0 && running.includes(from));
	const marked = named.filter(({ from }) => from.forced && from.extras.length === 0);
	if (marked.length > 0 || named.length === 0) return marked;
	const launched = new Set(text.match(LAUNCHED));
	const told = named.filter(({ path = "" }) => launched.has(path));
	if (told.length > 0) return told;
	const isImported = importsAmong(sources, IMPORT);
	const possible = named.filter(({ path = "" }) => !NEVER_ENTRY.test(baseName(path)));
	const roots = possible.filter(({ path = "" }) => !isImported(path));
	const acting = roots.filter(({ text: code, language }) => acts(classifyLines(code), language));
	const unnamed = running.filter((one) => isRunnable(one) && one.path === void 0);
	if (unnamed.length > 0) return (unnamed.some(({ commands }) => !commands) ? acting : roots).filter(({ from }) => parseInfo(from.block.info).file === void 0);
	const pool = [
		acting,
		roots,
		possible
	].find(({ length }) => length > 0) ?? [];
	const main = pool.filter(({ path = "" }) => MAIN.test(stemOf(path)));
	if (main.length > 0) return main;
	return pool === acting ? pool : pool.slice(-1);
}
function entriesAfter(last, sources, running) {
	const isMentioned = importsAmong(sources, /./);
	return sources.filter(({ path, from, text, language }) => {
		if (path === void 0 || from.number <= last || !running.includes(from)) return false;
		return !path.includes("/") && !NEVER_ENTRY.test(path) && !isMentioned(path) && acts(classifyLines(text), language);
	});
}
function importsAmong(sources, importing) {
	const importers = new Map();
	for (const { text, path } of sources) {
		const lines = text.split("\n").filter((line) => importing.test(line) && !/^\s*(?:# |\/\/)/.test(line));
		for (const word of lines.join(" ").split(/[^\w-]+/)) importers.set(word, (importers.get(word) ?? new Set()).add(path));
	}
	return (path) => {
		const by = importers.get(/([^/]+)\/(?:index|mod)\.\w+$/.exec(path)?.[1] ?? stemOf(path));
		return by !== void 0 && by.size > Number(by.has(path));
	};
}
// src/read/plan/commands.ts
const MAX_LAUNCHES = 16;
const TUNED = /^g(?:cc|\+\+) .*(?<= )-(?:O[1-3sf]|[fm]\w)/;
const STANDARD = /^g(?:cc|\+\+) .*(?<= )-std=/;
const IDLE = /^(?:ls|cd \S+|chmod \+x \S+|echo \$\?)$/;
const MAY_BE_INPUT = [
	"data",
	"fragment",
	"noMain",
	"excerpt",
	"unknown"
];
const IS_INPUT = /\b(?:(?:the|this|that|test) (?:file|input|code|source)|contents?)\b/i;
function readCommands(all, choice, sources, report) {
	const programs = sources.filter((source) => isOwnProgram(source) || source.text.startsWith("#!"));
	const paths = all.flatMap(filesOf).map(({ path }) => path);
	const workspace = {
		all,
		choice,
		programs,
		paths,
		shown: new Set(paths.map(baseName)),
		made: new Set(),
		taken: new Set()
	};
	return choice.running.filter(({ commands, path }) => commands && path === void 0).map((by) => readBlock(by, workspace, report)).filter(({ by }) => !workspace.taken.has(by));
}
function isOwnProgram({ from, path }) {
	return !from.commands || path !== void 0;
}
function readBlock(by, workspace, report) {
	const { programs, paths, shown, made, taken } = workspace;
	const none = {
		by,
		launches: [],
		standIns: []
	};
	const commands = (by.commands ?? []).filter(({ role, code }) => isWork(role) && !IDLE.test(code));
	const isMade = (name) => made.has(name) && !shown.has(name);
	const find = (file) => isMade(baseName(file ?? "")) ? void 0 : sourceNamed(file, by, programs, report.languages);
	const hasCode = programs.some(isOwnProgram);
	const launches = hasCode ? plainLaunches(commands, by, find) : void 0;
	if (launches) return {
		...none,
		launches,
		reason: "launch"
	};
	const isMeant = by.forced === true || report.deliberate && !isPasted(by, report);
	const needs = needsOf(commands, (name) => shown.has(name) || made.has(name), isMeant || report.commanded ? void 0 : report.project);
	const [first = ""] = needs.missing;
	const path = (!report.deliberate || by.turns) && isFileName(first) ? toWorkspacePath(first) : void 0;
	const from = path && (find(path)?.from ?? inputFor(path, by, workspace, report));
	const input = from && !taken.has(from) ? {
		from,
		path
	} : void 0;
	const usesShown = !!input || commands.some(({ code }) => fileWordsIn(code).some((word) => shown.has(word)));
	const clashes = needs.standIns.some((script) => paths.some((other) => other.startsWith(`${script.path}/`)));
	const around = {
		hasCode,
		hasFiles: shown.size > 0,
		usesShown,
		lacksFile: clashes || needs.missing.length > (input ? 1 : 0)
	};
	const reason = isMeant ? void 0 : whyNotRun(by, around, report);
	for (const name of needs.made) made.add(name);
	if (reason) return {
		...none,
		reason
	};
	if (input) {
		shown.add(baseName(input.path));
		taken.add(input.from);
	}
	const script = isMeant || by.text.startsWith("#!") ? by : withoutPreparation(by);
	return {
		...none,
		script,
		input,
		standIns: needs.standIns
	};
}
function isPasted(one, { commanded }) {
	const hasOwnPrompt = !/^[ \t\xa0]{0,8}[$>%][ \xa0]/m.test(one.block.text);
	return showsResult(one) && !commanded && (!one.block.info || hasOwnPrompt);
}
function plainLaunches(commands, by, find) {
	if (!(commands.length <= MAX_LAUNCHES && commands.every(({ role }) => role === "launch")) || commands.length === 0 && by.extras.length === 0) return void 0;
	const flags = showsResult(by) ? [TUNED, STANDARD] : [TUNED];
	if (commands.some(({ code }) => flags.some((pattern) => pattern.test(clip(code))))) return void 0;
	const all = commands.flatMap(({ code, output }) => (launchesIn(code) ?? []).map((launch) => ({
		...launch,
		output
	})));
	const starts = all.filter(({ compiles }) => !compiles);
	const failed = all.filter(({ output }) => kindOfShown(output) === "error").slice(0, 1);
	const launches = (starts.length > 0 ? starts : failed).slice(0, 17).map(({ file, args, input, output }) => {
		const source = find(file);
		const stance = by.label.wish ? "expected" : "actual";
		const shown = output ? {
			stance,
			kind: kindOfShown(output),
			text: output
		} : void 0;
		return source && {
			source,
			args,
			input,
			by,
			shown
		};
	});
	const found = launches.filter((launch) => launch !== void 0);
	return starts.length === 0 || found.length === launches.length && found.length <= MAX_LAUNCHES ? found : void 0;
}
function inputFor(path, by, { all, choice }, report) {
	const kind = kindOf(path.slice(path.lastIndexOf(".") + 1), report.languages);
	const fits = (other) => {
		const { part, text, tagged, number } = other;
		const reason = choice.leftOut.get(other) ?? other.reason;
		const isComments = reason === "placeholder" && tagged !== void 0 && /^(?:#|\/\/)/.test(text);
		if (other.path !== void 0 || !(part === "stdin" || MAY_BE_INPUT.includes(reason) || isComments)) return false;
		const own = other.language ?? kindOf(parseInfo(other.block.info).tag, report.languages);
		return own === "" ? number === by.number - 1 && by.block.prose !== "" : own === kind;
	};
	const next = all[by.number];
	const isOffered = next && IS_INPUT.test(next.block.label.slice(-200)) && fits(next);
	return all.slice(0, by.number - 1).findLast(fits) ?? (isOffered ? next : void 0);
}
function withoutPreparation(one) {
	const { commands = [], turns } = one;
	const work = commands.filter(({ role }) => isWork(role));
	if (turns) return withTurns(one, work);
	if (!commands.some(({ role }) => role === "install")) return one;
	const kept = commands.map(({ role, code }) => role === "install" ? code.replace(/^/gm, "# ") : code);
	return {
		...one,
		text: `${kept.join("\n")}\n`
	};
}
// src/read/plan/files.ts
function filesFor(given, sources, languages) {
	const [files, paths] = [new Map(), new Map()];
	for (const { path, text } of given) if (!files.has(path)) files.set(path, text);
	for (const source of new Set(sources)) {
		const { path, text, language, from } = source;
		const wanted = path ?? languageNamed(language, languages)?.fileFor(text) ?? "main";
		const free = path !== void 0 && files.get(path) === text ? path : freePath(wanted, from.number, files);
		files.set(free, text);
		paths.set(source, free);
	}
	const both = [...files.keys()].flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))).find((folder) => files.has(folder));
	if (both) throw new require_core.NoticeError("bad-input", `${require_core.quoted(both)} is named both as a file and as a folder. Rename one.`);
	return {
		texts: files,
		paths
	};
}
function freePath(wanted, number, files) {
	const stem = stemOf(wanted);
	const at = wanted.lastIndexOf(stem) + stem.length;
	let path = wanted;
	for (let suffix = number; files.has(path); suffix++) path = /^[A-Z]/.test(stem) ? `block-${suffix}/${wanted}` : `${wanted.slice(0, at)}_${suffix}${wanted.slice(at)}`;
	return path;
}
// src/read/plan/steps.ts
const MAX_STEPS = 500;
const STARTS = /(?:^|[ |])(?:(?:python[\d.]*|node|ruby|perl|php|lua|bash|sh|source|sqlite3|gcc|g\+\+|go|rustc|javac?) |\.\/)/;
function planOf(all, report) {
	const choice = choose(all, report);
	const sources = sourcesOf(all, choice, report.languages);
	const commands = readCommands(all, choice, sources, report);
	const classes = choice.running.flatMap((one) => one.language === "java" && choice.definitions.get(one) || []);
	const named = new Map([...commands.flatMap(({ input }) => input ? [[input.from, input.path]] : []), ...classes.map((one) => [one, classFile(one, report.languages)])]);
	const launches = sameTogether(launchesOf(sources, commands, choice.running, named, report));
	if (launches.length > MAX_STEPS) throw new require_core.NoticeError("too-large", `The text starts programs ${launches.length} times, and the most is ${MAX_STEPS}. Choose some with \`--block\`.`);
	const given = all.flatMap((one) => filesOf({
		...one,
		path: one.path ?? named.get(one)
	}));
	const started = launches.map(([{ source }]) => source);
	const files = filesFor([...given, ...commands.flatMap(({ standIns }) => standIns)], started, report.languages);
	const inputs = all.filter((one) => one.part === "stdin" && !named.has(one));
	const owners = inputs.map(({ number }) => launches.findLast(([launch]) => placeOf$1(launch) < number) ?? launches[0]);
	const casesOf = (same) => inputs.filter((_, index) => owners[index] === same);
	const reasons = commands.flatMap(({ by, reason }) => reason ? [[by, reason]] : []);
	return {
		files: [...files.texts].map(([path, text]) => ({
			path,
			text
		})),
		planned: launches.flatMap((same) => stepsOf(same, casesOf(same), files)),
		leftOut: new Map([...choice.leftOut, ...reasons]),
		named,
		definitions: choice.definitions
	};
}
function stepsOf(launches, cases, { texts, paths }) {
	const [{ source, args, input = "" }] = launches;
	const { language, path, from } = source;
	const stdin = cases[0]?.text ?? texts.get(input) ?? texts.get(baseName(input)) ?? "";
	const step = {
		language,
		file: paths.get(source) ?? "",
		args,
		stdin,
		line: from.block.line
	};
	if (from.turns && path === void 0) step.statements = startLines(from.turns);
	if (cases.length <= 1) return [{
		step,
		source,
		after: placeOf$1(launches[0]),
		launches
	}];
	return cases.map(({ text, number }) => ({
		step: {
			...step,
			stdin: text
		},
		source,
		after: number,
		launches: []
	}));
}
function launchesOf(sources, commands, running, named, report) {
	const launched = commands.flatMap(({ launches }) => launches);
	const driving = commands.flatMap(({ script }) => script?.commands ?? []).filter(({ role, code }) => role !== "common" || STARTS.test(clip(code)));
	const words = new Set(driving.flatMap(({ code }) => fileWordsIn(code)));
	const isDriven = ({ path }) => path !== void 0 && words.has(baseName(path));
	const isStarted = launched.some(({ source }) => source.path !== void 0) || sources.some(isDriven);
	const last = commands.at(-1)?.by.number ?? 0;
	const entries = (isStarted ? entriesAfter(last, sources, running) : entriesAmong(sources, running, report.text)).filter((source) => !isDriven(source));
	const unnamed = sources.filter(({ path, from }) => path === void 0 && !from.commands && !named.has(from));
	const scripts = commands.flatMap(({ script }) => script ? [{
		from: script,
		language: script.language ?? "",
		text: script.text
	}] : []);
	const taken = new Set(launched.map(({ source }) => source.path ?? source.from.number));
	return [...[
		...entries,
		...unnamed,
		...scripts
	].filter((source) => !taken.has(source.path ?? source.from.number)).map((source) => ({
		source,
		args: [],
		by: source.from
	})), ...launched].sort((a, b) => placeOf$1(a) - placeOf$1(b));
}
function placeOf$1({ source, by }) {
	return source.path === void 0 ? source.from.number : by.number;
}
function sameTogether(launches) {
	const byKey = new Map();
	for (const launch of launches) {
		const key = JSON.stringify([
			launch.source.from.number,
			launch.source.path,
			launch.args,
			launch.input
		]);
		if (!byKey.get(key)?.push(launch)) byKey.set(key, [launch]);
	}
	return [...byKey.values()];
}
function classFile({ text, number }, languages) {
	const name = languageNamed("java", languages)?.fileFor(text) ?? "";
	return name === "Main.java" ? `Block${number}.java` : name;
}
// src/read/refusal.ts
const PLAYGROUND = /^https:\/\/(?:[\w-]+\.)*(?:gist\.github\.com|codesandbox\.io|stackblitz\.com|codepen\.io|jsfiddle\.net|jsbin\.com|runkit\.com|repl\.it|replit\.com|godbolt\.org|wandbox\.org|play\.\w+(?:-lang)?\.org|(?:go\.dev|typescriptlang\.org)\/play|colab\.research\.google\.com|pastebin\.com|3v4l\.org)\b/;
const REPOSITORY = /^https:\/\/(?:github|gitlab)\.com\/[\w.-]+\/[\w.-]+(?:\/(?:tree\/\S*)?)?$/;
const OFFERS = /\b(?:repro\w*|example|demo|mwe|mre|test ?case)\b/i;
const LEAD_CHARS = 100;
function refusal(all, plan, report) {
	const { languages, blocks: chosen } = report;
	const blocks = blockReadings(all, plan);
	const asked = all.filter(({ number }) => chosen?.includes(number) ?? true);
	const isUnclear = (one) => {
		const reason = reasonFor(one, plan);
		return reason === "unknown" || reason === "noLanguage" || !!reason && !!one.language && reason !== "install";
	};
	const foreign = asked.find(({ tagged, part }) => tagged && part !== "error" && readTag(tagged, languages).kind === "foreign");
	const hasOurs = asked.some((one) => isUnclear(one) && one.reason !== "unknown" && !one.commands);
	if (foreign?.tagged && !hasOurs) return unknownLanguage(foreign.tagged, languages, blocks);
	const open = asked.filter((one) => chosen ? one.text.trim() !== "" : isUnclear(one));
	const best = open.find(({ language, commands }) => language && !commands) ?? open.find(({ reason }) => reason !== "unknown") ?? open[0];
	const command = `\`/run ${best?.language ?? report.language ?? exampleLanguage(report)} --block ${best?.number ?? 1}\``;
	if (best) return new require_core.NoticeError("unclear-code", `It is not clear what to run, so nothing ran. Name the language and the block, as in ${command}.`, { blocks });
	const advice = all.some(({ text }) => text.trim()) && !chosen ? `If one is, name its language and number, as in ${command}.` : "Put the code between the lines of backticks.";
	return new require_core.NoticeError("no-code", `No block looks like a program, so nothing ran. ${advice}`, { blocks });
}
function exampleLanguage({ repositoryLanguage = "", languages }) {
	const name = languageNamed(repositoryLanguage, languages)?.name;
	return name === void 0 ? "python" : isShell(name) ? "bash" : name;
}
function onlyLink(text, blocks) {
	const { visible } = splitComments(text);
	const link = [...visible.matchAll(/https:\/\/[^\s<>()[\]`"']{1,300}/g)].find(({ 0: found, index }) => {
		const address = found.replace(/[.,;:]$/, "");
		return PLAYGROUND.test(address) || REPOSITORY.test(address) && OFFERS.test(visible.slice(Math.max(index - LEAD_CHARS, 0), index));
	})?.[0];
	if (link === void 0) return void 0;
	return new require_core.NoticeError("only-link", `The reproduction is only behind a link, ${require_core.quoted(link.replace(/[.,;:]$/, ""))}, which is not opened. Paste its code into the report, between two lines of three backticks.`, { blocks });
}
// src/read/report.ts
function reportOf(text, blocks, options) {
	const { languages, quoted = false } = options;
	const given = options.repositoryLanguage?.replace("Jupyter Notebook", "python");
	const ours = languageNamed(given ?? "", languages)?.name;
	const tagged = blocks.flatMap(({ info }) => readTag(parseInfo(info).tag, languages).named ?? []);
	const hinted = tagged.length > 0 && tagged.length === blocks.length && !tagged.some(isShell) ? [] : [
		TYPE_ERROR$1.test(text) ? "typescript" : [],
		ours ?? [],
		mentionedLanguages(text)
	];
	return {
		...options,
		text,
		language: options.language === void 0 ? void 0 : requireLanguage(options.language, languages).name,
		repositoryLanguage: ours ?? given,
		usual: [...new Set([...tagged, ...hinted.flat()])].filter((name) => !isShell(name)),
		deliberate: !quoted && isOnlyCode(text),
		commanded: !quoted && hasCommand(text),
		namesSyntaxError: /syntax.?error|invalid syntax|(?:not|n['’]t) parse/i.test(text),
		namesLoadError: /(?:parse |syntax ?|compiler |type )error|\b(?:error|warning)(?:\[\w{1,9}\]| TS\d+)?: |\bcompiles?\b/i.test(text),
		namesException: /\w(?:Error|Exception|Warning)\b/.test(text),
		makesTables: /\bcreate (?:\w{1,12} ){0,3}(?:table|view)\b/i.test(text),
		project: projectWords(options.repository)
	};
}
function isOnlyCode(text) {
	const pieces = parsePieces(text).filter(({ quoted }) => !quoted);
	const said = pieces.map(({ kind, text: words }) => kind === "code" ? "" : splitComments(words).visible.trim());
	const firstBlock = pieces.findIndex(({ kind }) => kind === "code");
	const lead = said.slice(0, firstBlock).join("\n").trim();
	const isCommand = (line) => /^(?:\/run\b.*)?$/i.test(line);
	return firstBlock >= 0 && isCommand(lead.slice(lead.lastIndexOf("\n") + 1)) && said.slice(firstBlock).every(isCommand);
}
// src/read/program.ts
const MAX_BLOCKS = 500;
const MAX_INSTALLS = 50;
const TITLE_WORDS = 3;
function readProgram(text, options) {
	const blocks = parseBlocks(text).filter((block) => block.quoted === (options.quoted ?? false));
	return blocks.length === 0 ? void 0 : readBlocks(text, blocks, options);
}
function readBlocks(text, found, options) {
	checkCount(found.length, "code blocks");
	const blocks = found.map((block) => withoutTitle(block, options.title));
	const report = reportOf(text, blocks, options);
	const all = classifyAll(blocks, report);
	checkCount(all.flatMap(({ extras }) => extras).length, "named files");
	const plan = planOf(all, report);
	const missing = options.blocks?.find((number) => number > blocks.length);
	if (missing !== void 0) {
		const count = blocks.length === 1 ? "only one block" : `${blocks.length} blocks`;
		const details = { blocks: blockReadings(all, plan) };
		throw new require_core.NoticeError("bad-option", `There is no block ${missing}: the text has ${count}.`, details);
	}
	if (plan.planned.length === 0) throw refusal(all, plan, report);
	const { steps, claims, conditions, unclaimed } = claimsOf(all, plan, report);
	const readings = blockReadings(all, plan, unclaimed);
	const unusedCode = all.filter((one) => isCode(one) && readings[one.number - 1]?.part === "none" && !one.label.proposal).map(({ number, block, language = "", text: code }) => ({
		number,
		line: block.line,
		language,
		text: code
	}));
	const installs = [...new Set(all.flatMap((one) => one.installs))].slice(0, MAX_INSTALLS);
	return {
		files: plan.files,
		steps,
		blocks: readings,
		claims,
		...conditions.length > 0 && { conditions },
		installs,
		unusedCode
	};
}
function withoutTitle(block, title = "") {
	if (!(block.heading === title && title.split(" ").length > TITLE_WORDS)) return block;
	const other = (words = "") => words === title ? "" : words;
	return {
		...block,
		heading: "",
		section: other(block.section),
		label: other(block.label)
	};
}
function checkCount(count, things) {
	if (count <= MAX_BLOCKS) return;
	throw new require_core.NoticeError("too-large", `There are ${count} ${things}, and at most ${MAX_BLOCKS} are read. Post just those that should run.`);
}
// src/read/source.ts
function readSource(fileName, source, options) {
	const text = source.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
	const name = fileName.slice(fileName.lastIndexOf("/") + 1);
	const called = name ? require_core.quoted(name) : "The input";
	const own = languageOfFile(name, text, options.languages);
	const language = options.language ? requireLanguage(options.language, options.languages) : own;
	if (!language) throw new require_core.NoticeError("unknown-language", `${called} is in no language that we know. Say it, as in \`--lang python\`.`);
	if (options.blocks) throw new require_core.NoticeError("bad-option", `${called} is source code, and \`--block\` is for Markdown. Leave it out.`);
	if (!text.trim()) throw new require_core.NoticeError("no-code", `${called} is empty, so there is nothing to run.`);
	const path = require_core.isWorkspacePath(name) && !name.startsWith("-") && language.extensions.some((end) => name.endsWith(end)) ? name : language.fileFor(text);
	const step = {
		language: language.name,
		file: path,
		args: [],
		stdin: "",
		line: 1
	};
	return {
		files: [{
			path,
			text
		}],
		steps: [step],
		blocks: [],
		claims: [],
		installs: [],
		unusedCode: []
	};
}
// src/resolve/code.ts
async function findCode(ask, options, lookups, languages) {
	const how = {
		languages,
		language: options.language,
		blocks: options.blocks,
		online: Boolean(options.net ?? options.credentials?.length),
		repository: lookups.repository ?? lookups.checkoutName,
		repositoryLanguage: lookups.repositoryLanguage
	};
	if (ask.sourceFile !== void 0) return {
		from: "file",
		text: "",
		program: readSource(ask.sourceFile, ask.text, how)
	};
	const placeOf = (from, text = "", title) => ({
		from,
		text: text.toWellFormed(),
		title: title?.toWellFormed()
	});
	const ownTitle = lookups.body === void 0 ? lookups.title : void 0;
	const own = ask.rights === "file" ? placeOf("file", ask.text, ownTitle ?? firstHeading(ask.text)) : placeOf("comment", ask.text, ownTitle);
	const ownCode = await fromBlocks(own, how);
	if (ownCode) return ownCode;
	const { link } = ask.command;
	const others = link === void 0 ? [placeOf("quote", ask.text), placeOf("body", lookups.body, lookups.title)] : [placeOf("link", await linkedText(link, lookups))];
	for (const place of others) {
		const found = await fromBlocks(place, how);
		if (found) return found;
	}
	const plain = link === void 0 ? [own, ...others.slice(1)] : others;
	for (const place of plain) {
		const found = await fromParagraphs(place, how);
		if (found) return found;
	}
	throw onlyLink(plain.map(({ text }) => text).join("\n\n")) ?? noCode(link !== void 0, how);
}
async function fromBlocks(place, how) {
	try {
		const program = readProgram(place.text, {
			...how,
			title: place.title,
			quoted: place.from === "quote"
		});
		return program && {
			...place,
			program
		};
	} catch (error) {
		if (!isNothingToRun(error) || place.from === "quote" || how.blocks) throw error;
		const found = await fromParagraphs(place, how);
		if (found) return found;
		throw error.code === "no-code" && onlyLink(place.text, error.blocks) || error;
	}
}
async function fromParagraphs(place, how) {
	if (how.blocks || !/[(=]|import |>>>/.test(place.text)) return void 0;
	const { readUnfenced } = await Promise.resolve().then(() => require("./read-unfenced.js"));
	try {
		const program = readUnfenced(place.text, {
			...how,
			title: place.title
		});
		return program && {
			...place,
			program
		};
	} catch (error) {
		if (isNothingToRun(error)) return void 0;
		throw error;
	}
}
function isNothingToRun(error) {
	return error instanceof require_core.NoticeError && (error.code === "no-code" || error.code === "unclear-code");
}
function linkedText(link, lookups) {
	if (lookups.link) return lookups.link(link);
	throw new require_core.NoticeError("bad-link", "A link can be followed only from a comment. Put the code itself in the file.");
}
function noCode(isLinked, how) {
	return new require_core.NoticeError("no-code", `${isLinked ? "The linked text has no code block." : "There is no code block to run."} Put the code between two lines of three backticks, with its language after the first, such as \`${exampleLanguage(how)}\`.`);
}
// src/resolve/commits.ts
const SHORT_SHA_CHARS = 7;
async function resolveCommits(options, lookups, settings) {
	if (!settings.project) return withoutProject(options);
	const projects = await lookups.projects?.();
	if (!projects) throw new require_core.NoticeError("no-project", "The settings have `project`, but this is no git checkout. Run it inside one.");
	const opensWayOut = Boolean(options.net ?? options.credentials);
	const use = {
		project: require_core.projectOf(settings, lookups.repository),
		network: options.net,
		credentials: options.credentials
	};
	const pull = await lookups.pullRequest?.();
	const named = async (ref) => {
		const forkHead = pull?.fork && ref.length >= SHORT_SHA_CHARS && pull.head.startsWith(ref.toLowerCase());
		const commit = await projects.resolveRef(forkHead ? pull.head : ref);
		if (opensWayOut && mayBeFork(ref, commit, pull)) refuseFork(commit, ref);
		return commit;
	};
	if (options.bisect === "auto") return { variants: [{ commit: await projects.resolveRef() }] };
	if (options.bisect) return {
		variants: [{}],
		range: {
			good: await named(options.bisect.good),
			bad: await named(options.bisect.bad)
		}
	};
	if (!options.refs) return { variants: pull ? await pullCommits(projects, pull, opensWayOut) : [await projects.defaultVariant(use)] };
	const variants = [];
	for (const label of options.refs) variants.push({
		commit: await named(label),
		label
	});
	return { variants };
}
function withoutProject(options) {
	const flag = (options.refs && "--ref") ?? (options.bisect && "--bisect") ?? (options.watch && "--watch");
	if (!flag) return { variants: [{}] };
	throw new require_core.NoticeError("no-project", `\`${flag}\` runs against this repository's commits, and the settings have no \`project\`. Add it to \`.github/echo-sandbox.yml\`; \`echo-sandbox init\` writes one that fits.`);
}
async function pullCommits(projects, pull, opensWayOut) {
	if (pull.fork && opensWayOut) refuseFork(pull.head);
	return [{
		commit: await projects.mergeBase(pull.base, pull.head) ?? pull.base,
		label: "base"
	}, {
		commit: pull.head,
		label: "head"
	}];
}
function mayBeFork(ref, commit, pull) {
	if (ref.toLowerCase() === commit) return false;
	return /(^|\/)pull\//i.test(ref) || pull?.fork === true && commit.startsWith(ref.toLowerCase());
}
function refuseFork(commit, ref) {
	throw new require_core.NoticeError("no-permission", `${ref ? `${require_core.quoted(ref)} may be a fork's code, and a` : "A"} fork's code gets \`--net\` or a credential only when the command names its full SHA. Read that commit, then use \`--ref ${commit}\`.`);
}
// src/resolve/continue.ts
async function continued(request, lookups) {
	if (!lookups.lastRun) throw new require_core.NoticeError("no-earlier-run", "`--continue` needs a thread. For a lasting workspace here, use `exec --keep NAME`.");
	const last = await lookups.lastRun();
	const run = last?.runs.at(-1);
	if (!last || !run) throw new require_core.NoticeError("no-earlier-run", "This thread has no earlier run to continue. Leave out `--continue`.");
	const { files, steps, limits, earlier = [], variants, languages, packages } = last.request;
	const turns = [...earlier, {
		files,
		steps,
		limits,
		stdoutSha256: run.stdout.sha256
	}];
	if (turns.length > 50) throw new require_core.NoticeError("too-large", `A chain holds at most 50 earlier turns. Leave out \`--continue\` to start a new one.`);
	const imports = last.request.repairs?.filter(({ kind }) => kind === "import") ?? [];
	const toolchain = variants.at(-1)?.toolchain;
	return {
		...request,
		variants: request.variants.map((variant) => ({
			...variant,
			toolchain: variant.toolchain ?? toolchain
		})),
		languages: (languages ?? request.languages) && {
			...languages,
			...request.languages
		},
		packages: request.packages ? joined(packages, request.packages) : run.packages ?? packages,
		repairs: imports.length > 0 ? imports : void 0,
		earlier: turns
	};
}
function joined(earlier, added) {
	const both = (kind) => (earlier?.[kind] ?? added[kind]) && [...new Set([...earlier?.[kind] ?? [], ...added[kind] ?? []])];
	return {
		python: both("python"),
		npm: both("npm")
	};
}
// src/resolve/rights.ts
const GUARDED = [
	{
		option: "packages",
		flag: "--with",
		opensWayOut: true
	},
	{
		option: "net",
		flag: "--net",
		opensWayOut: true
	},
	{
		option: "credentials",
		flag: "--use",
		opensWayOut: true
	},
	{
		option: "bisect",
		flag: "--bisect",
		opensWayOut: false
	},
	{
		option: "watch",
		flag: "--watch",
		opensWayOut: false
	}
];
function permittedOptions({ command, rights, typed }, settings) {
	const asked = command.options;
	const own = GUARDED.filter(({ option }) => asked[option] !== void 0 && typed?.[option] === void 0);
	if (rights === "outsider") checkOutsider(own[0]?.flag, asked, settings);
	if (rights === "file") checkFile(own.find((row) => row.opensWayOut)?.flag);
	const overridden = Object.keys(typed?.limits ?? {});
	const bound = Object.fromEntries(Object.entries(asked.limits).filter(([key]) => !overridden.includes(key)));
	require_core.checkCeilings({
		...settings.limits,
		...bound
	}, settings.ceilings);
	const versions = typed?.language ? typed.versions : asked.versions;
	return {
		...asked,
		...typed,
		versions,
		limits: {
			...asked.limits,
			...typed?.limits
		}
	};
}
function checkOutsider(flag, asked, settings) {
	const advice = "Leave it out, or ask a maintainer to run the command.";
	if (flag) throw new require_core.NoticeError("no-permission", `\`${flag}\` needs write access to this repository. ${advice}`);
	const raised = require_core.firstOver(asked.limits, settings.limits);
	if (!raised) return;
	const usual = raised.unit.format(settings.limits[raised.key]);
	throw new require_core.NoticeError("no-permission", `Raising \`--${raised.name}\` above ${usual} needs write access to this repository. ${advice}`);
}
function checkFile(flag) {
	if (!flag) return;
	throw new require_core.NoticeError("no-permission", `A \`/run\` line in a file cannot turn on \`${flag}\`. If you trust the file, give \`${flag}\` on the command line.`);
}
const CONFLICTS = [
	{
		when: (options) => options.continue && (options.net ?? options.credentials),
		message: "`--continue` cannot go with `--net` or `--use`, since earlier turns may be someone else's. Leave one out."
	},
	{
		when: (options) => options.bisect && options.refs,
		message: "`--bisect` and `--ref` both choose the commits. Leave one out."
	},
	{
		when: (options) => options.bisect && (options.versions?.length ?? 0) > 1,
		message: "`--bisect` follows one version of a language. Give `--lang` a single one."
	}
];
function checkConflicts(options) {
	const conflict = CONFLICTS.find(({ when }) => when(options));
	if (conflict) throw new require_core.NoticeError("bad-option", conflict.message);
}
// src/resolve/resolve.ts
async function resolve$3(ask, lookups, settings) {
	const options = permittedOptions(ask, settings);
	checkConflicts(options);
	const access = resolveAccess(options, settings);
	const languages = languagesWith(settings.languages);
	const toolchains = toolchainVariants(options, languages);
	checkVariantCount(toolchains.length * (options.refs?.length ?? 1), ask, settings);
	const { program, from, text, title } = await findCode(ask, options, lookups, languages);
	const { files, steps, unusedCode, ...understood } = program;
	const commits = await resolveCommits(options, lookups, settings);
	checkVariantCount(toolchains.length * commits.variants.length, ask, settings);
	const fresh = {
		files,
		steps: steps.map((step) => ({
			...step,
			args: [...step.args, ...ask.command.args.map(asArgument)]
		})),
		limits: {
			...settings.limits,
			...options.limits
		},
		variants: toolchains.flatMap((toolchain) => commits.variants.map((commit) => ({
			...toolchain,
			...commit
		}))),
		languages: customsUsed(steps, settings.languages),
		timeZone: options.timeZone ?? timeZoneStated(text),
		project: require_core.projectOf(settings, lookups.repository),
		packages: await resolvePackages(options, steps),
		...access
	};
	const request = options.continue ? await continued(fresh, lookups) : fresh;
	if (ask.requestChars) await checkSize$1(request, ask.requestChars);
	const reading = {
		from,
		...understood,
		passed: ask.command.passed
	};
	const version = settings.project && versionNamed(`${text}\n${title ?? ""}`, lookups.repository ?? lookups.checkoutName ?? "");
	const report = {
		unusedCode,
		text: `${title ?? ""}\n${text}`,
		version,
		createdAt: lookups.createdAt
	};
	return {
		request,
		reading,
		options,
		range: commits.range,
		...report
	};
}
function toolchainVariants({ language, versions }, languages) {
	if (language === void 0) return [{}];
	const row = findLanguage(language, languages);
	if (!row) {
		const known = languages.map(({ name }) => name).join(", ");
		throw new require_core.NoticeError("unknown-language", `${require_core.quoted(language)} is not a language that runs here. Use one of ${known}, or add it under \`languages\` in the settings.`);
	}
	return versions?.map((version) => ({ toolchain: {
		language: row.name,
		version
	} })) ?? [{}];
}
function checkVariantCount(count, { command: { options }, typed }, { maxVariants }) {
	const allTyped = typed !== void 0 && !options.versions && !options.refs;
	if (count <= maxVariants || allTyped) return;
	throw new require_core.NoticeError("bad-limit", `That makes ${count} runs, over the ceiling of ${maxVariants}. Name fewer versions or refs, or raise \`ceilings.variants\` in the settings.`);
}
function asArgument(word) {
	return word.toWellFormed().replaceAll("\0", "�");
}
async function resolvePackages({ packages }, steps) {
	if (!packages) return void 0;
	const { parsePackages } = await Promise.resolve().then(() => require("./project-packages-spec.js"));
	return parsePackages(packages, [...new Set(steps.map((step) => step.language))]);
}
async function checkSize$1(request, chars) {
	const { pack } = await Promise.resolve().then(() => require("./receipt-pack.js")).then((n) => n.pack_exports);
	if (pack(request, chars).length <= chars) return;
	const advice = request.earlier ? "Leave out `--continue` to start a new chain" : "Shorten it, pick blocks with `--block`";
	throw new require_core.NoticeError("too-large", `That is too much code: it must pack into ${chars} characters, about 90 KiB of ordinary code. ${advice}, or use the command line, which takes 1 MiB.`);
}
// src/execute/output/out-folder.ts
function folderOfRun(outFolder, index, count) {
	return index === count - 1 ? outFolder : (0, node_path.join)(outFolder, `run-${index + 1}`);
}
function openOutput(folder, name) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return (0, node_fs.openSync)((0, node_path.join)(folder, name), "w");
}
async function removeResults(outFolder, runs) {
	for (const index of runs.keys()) await (0, node_fs_promises.rm)((0, node_path.join)(folderOfRun(outFolder, index, runs.length), "files"), {
		recursive: true,
		force: true
	});
}
// src/execute/layers.ts
async function layersFor(request, variant, context, needs) {
	const layers = [];
	let absent;
	if (request.project) {
		if (!context.projects) throw new require_core.NoticeError("no-project", "This runs against a repository. Run it in a clone of that repository.");
		const prepared = await context.projects.prepare(request, variant, needs.versions);
		if ("failedLog" in prepared) return {
			layers,
			...prepared
		};
		absent = prepared.absent;
		needs.scope.hold({ close: () => prepared.layer.release?.() });
		layers.push(prepared.layer);
	}
	if (request.packages) {
		const without = layers[0]?.project?.names ?? [];
		const prepared = await install(needs.pinnedPackages ?? request.packages, without, context, needs);
		if ("failedLog" in prepared) return {
			layers,
			...prepared
		};
		layers.push(prepared.layer);
	}
	return {
		layers,
		absent
	};
}
function install(packages, without, context, { versions, reuse }) {
	const { host, toolchains, env, settings, progress } = context;
	return reuse.once([
		"packages",
		packages,
		versions,
		without
	], async () => {
		const { installPackages } = await Promise.resolve().then(() => require("./project-packages-install.js"));
		progress("Installing packages");
		const prepared = await installPackages(packages, {
			host,
			toolchains,
			env,
			limits: settings.ceilings,
			versions,
			without
		});
		if ("layer" in prepared) reuse.hold(prepared.layer.workspace);
		return prepared;
	});
}
// src/execute/output/markers.ts
const NOTHING = Buffer.alloc(0);
function markersFor(sources) {
	const hash = sha256(sources).slice(0, 20);
	return {
		end: `\x1e${hash}`,
		line: `\x1f${hash}`
	};
}
var MarkedStream = class {
	onBytes;
	onMarker;
	held = NOTHING;
	marker;
	digits;
	markersLeft;
	constructor({ text, digits, most }, onBytes, onMarker) {
		this.onBytes = onBytes;
		this.onMarker = onMarker;
		this.marker = Buffer.from(text);
		this.digits = digits;
		this.markersLeft = most;
	}
	write(chunk) {
		let rest = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk;
		this.held = NOTHING;
		while (this.markersLeft > 0) {
			const start = this.markerStart(rest);
			const end = start + this.marker.length + this.digits;
			this.onBytes(rest.subarray(0, start));
			if (end > rest.length) {
				this.held = Buffer.from(rest.subarray(start));
				return;
			}
			this.markersLeft -= 1;
			this.onMarker(parseInt(rest.toString("latin1", end - this.digits, end)) || 0);
			rest = rest.subarray(end);
		}
		this.onBytes(rest);
	}
	end() {
		this.onBytes(this.held);
		this.held = NOTHING;
	}
	markerStart(bytes) {
		const whole = bytes.indexOf(this.marker);
		if (whole >= 0) return whole;
		for (let at = Math.max(0, bytes.length - this.marker.length); at < bytes.length; at++) if (this.marker.compare(bytes, at, bytes.length, 0, bytes.length - at) === 0) return at;
		return bytes.length;
	}
};
// src/execute/turns.ts
function turnsOf(request) {
	return [...request.earlier ?? [], request];
}
// src/execute/run-context.ts
function toolsOf({ tools }, { language }) {
	const found = tools.get(language);
	if (!found) throw new Error(`no tools were looked up for ${language}`);
	return found;
}
function stepInputOf(runContext, turn, step, binary = "") {
	const { row, own, prelude } = toolsOf(runContext, step);
	const fromLayer = runContext.layers.find(({ executables }) => executables?.[row.name])?.executables?.[row.name];
	const turns = turnsOf(runContext.request);
	const soFar = turns.slice(0, turns.indexOf(turn) + 1);
	const files = [...new Map(soFar.flatMap((one) => one.files.map((file) => [file.path, file]))).values()];
	const steps = soFar.flatMap((one) => one.steps);
	const entries = new Set(steps.map(({ file }) => file));
	const imports = importsFor(runContext.request, row);
	return {
		step,
		code: files.find(({ path }) => path === step.file)?.text ?? "",
		program: fromLayer ?? own?.executable ?? "",
		files,
		companions: files.filter(({ path }) => !entries.has(path)),
		binary,
		limits: turn.limits,
		prelude: row.takesImports ? prelude : [prelude, ...imports].filter(Boolean).join("\n") || void 0,
		imports: row.takesImports ? imports : [],
		lineMarker: step.values ? markersFor(environmentInputOf(runContext, turn.limits).sources).line : "",
		seeded: isSeeded(runContext),
		isFirst: steps.find(({ language }) => language === step.language) === step
	};
}
function importsFor({ repairs = [] }, { name, basedOn }) {
	return repairs.filter(({ kind, language }) => kind === "import" && (language === name || language === basedOn)).flatMap(({ text }) => text?.trim() || []);
}
function environmentInputOf(runContext, limits) {
	const { request, timeZone } = runContext;
	const files = turnsOf(request).flatMap((turn) => turn.files);
	return {
		limits,
		sources: [...Object.values(request.languages ?? {}).map(({ prelude = "" }) => prelude), ...[...request.repairs ?? [], ...files].map(({ text }) => text)].join("\n"),
		timeZone,
		seeded: isSeeded(runContext)
	};
}
function isSeeded({ experiment }) {
	return experiment?.pins?.randomness ?? false;
}
// src/execute/tools/process-env.ts
const ALIASES = "/sandbox/bin";
const LISTS = {
	PYTHONPATH: ":",
	NODE_PATH: ":",
	NODE_OPTIONS: " ",
	LD_PRELOAD: ":",
	LD_LIBRARY_PATH: ":",
	GODEBUG: ","
};
function rowOf({ language }) {
	return findLanguage(language, LANGUAGES$1);
}
function processEnvOf(used, layers, input) {
	const all = [...new Set(used.flatMap((tools) => tools.all))];
	const named = used.flatMap((tools) => tools.named);
	const environments = all.flatMap((toolchain) => rowOf(toolchain)?.environment?.(input) ?? []);
	const commands = all.flatMap((toolchain) => {
		const row = rowOf(toolchain);
		return (row?.isShell ? [] : row?.tool?.commands ?? []).map((command) => ({
			...toolchain,
			command
		}));
	});
	const links = [...named, ...commands].map((one) => ({
		path: `${ALIASES}/${one.command}`,
		target: one.executable
	}));
	return combined([
		input.timeZone ? { env: { TZ: input.timeZone } } : {},
		...layers,
		...environments.map(({ path }) => ({ path })),
		...named.map(({ roots, path }) => ({
			path,
			mounts: roots.map((source) => ({
				source,
				asOwner: false
			}))
		})),
		...all.map(({ roots, path }) => ({
			path,
			mounts: roots.map((source) => ({ source }))
		})),
		...all.map(({ env }) => ({ env })),
		...environments,
		{
			links,
			path: links.length > 0 ? [ALIASES] : []
		}
	]);
}
function needsEntropy({ all }, input) {
	return all.some((toolchain) => rowOf(toolchain)?.environment?.(input).needsEntropy);
}
function combined(parts) {
	const env = {};
	for (const [name, value] of parts.flatMap((part) => Object.entries(part.env ?? {}))) {
		const [earlier, separator] = [env[name], LISTS[name]];
		env[name] = earlier === void 0 ? value : earlier + (separator ? separator + value : "");
	}
	const [mounts, assets, links] = [
		parts.flatMap((part) => part.mounts ?? []),
		parts.flatMap((part) => part.assets ?? []),
		parts.flatMap((part) => part.links ?? [])
	];
	return {
		env,
		path: [...new Set(parts.flatMap((part) => part.path ?? []))],
		mounts: firstOfEach(mounts, ({ source, target }) => target ?? source),
		assets: firstOfEach(assets, ({ path }) => path),
		links: firstOfEach(links, ({ path }) => path),
		pins: parts.find(({ pins }) => pins)?.pins,
		bridgeSocket: parts.find(({ bridgeSocket }) => bridgeSocket)?.bridgeSocket
	};
}
function firstOfEach(items, keyOf) {
	return items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
}
// src/execute/tools/caches.ts
const QUIET_MS = 2e3;
async function cachesFor(runContext, workspace, { own, all }) {
	const { host, settings, progress } = runContext.context;
	const cached = all.filter((toolchain) => rowOf(toolchain)?.cache);
	if (cached.length === 0) return {};
	const limits = settings.ceilings;
	const ofProject = runContext.layers.flatMap(({ builds = {} }) => Object.values(builds).map((build) => build.sources));
	const sources = [environmentInputOf(runContext, limits).sources, ...ofProject].join("\n");
	const uses = [];
	for (const toolchain of cached.filter((one) => one === own || rowOf(one)?.cache?.usedBy.test(sources))) {
		const { warmBuildCache } = await Promise.resolve().then(() => require("./project-cache-build-cache.js")).then((n) => n.build_cache_exports);
		const slow = setTimeout(() => progress(`Compiling ${toolchain.title}'s library, which later runs will reuse`), QUIET_MS);
		uses.push(await warmBuildCache(workspace, toolchain, {
			host,
			sources,
			limits
		}).finally(() => clearTimeout(slow)));
	}
	return combined(uses);
}
// src/execute/written-files.ts
var WrittenFiles = class {
	workspace;
	buildMs = 0;
	texts = new Map();
	constructor(workspace) {
		this.workspace = workspace;
	}
	async write(files = []) {
		if (files.length === 0) return;
		this.note(files);
		await this.workspace.write(files);
	}
	note(files) {
		for (const { path, text } of files) this.texts.set(path, text);
	}
};
// src/execute/compile.ts
const APART = "/sandbox/build";
const IN_PLACE = "/tmp/.build";
const NO_CHECKER = 127;
async function buildApart(runContext, reuse) {
	const { request, context, layers } = runContext;
	const [step] = request.steps;
	const isOneProgram = request.steps.every(({ file, language }) => file === step?.file && language === step.language);
	if (!step || !isOneProgram || request.earlier?.length) return void 0;
	const { row, own } = toolsOf(runContext, step);
	if (!row.isCompiled) return void 0;
	return reuse.once([
		"build",
		request.files,
		request.repairs,
		step.tests,
		own,
		request.limits.memoryBytes
	], async () => {
		const uses = layers.map((layer) => layer.workspace);
		const { diskBytes } = context.settings.ceilings;
		const written = new WrittenFiles(reuse.hold(await context.host.open({
			diskBytes,
			share: APART,
			uses
		})));
		await written.write(request.files);
		return {
			workspace: written.workspace,
			built: await build(runContext, written, request, step, `${APART}/main`)
		};
	});
}
function buildInPlace(runContext, written, turn, step) {
	const turnNumber = turnsOf(runContext.request).indexOf(turn);
	return build(runContext, written, turn, step, `${IN_PLACE}-${turnNumber}-${turn.steps.indexOf(step)}`);
}
async function build(runContext, written, turn, step, binary) {
	const { ceilings } = runContext.context.settings;
	const limits = {
		...ceilings,
		timeoutMs: Math.round(ceilings.timeoutMs - written.buildMs)
	};
	if (limits.timeoutMs <= 0) return {
		status: "compile-error",
		log: limitNote("timeout"),
		exitCode: null
	};
	const started = performance.now();
	const built = await buildWithin(limits, runContext, written, stepInputOf(runContext, turn, step, binary));
	written.buildMs += performance.now() - started;
	return built;
}
async function buildWithin(limits, runContext, written, input) {
	const { step, binary } = input;
	const tools = toolsOf(runContext, step);
	const plan = await tools.row.plan(input);
	const project = runContext.layers.find(({ builds }) => builds?.[tools.row.name])?.builds?.[tools.row.name];
	async function failureOf(command, assets) {
		const log = new Excerpt();
		const exit = await written.workspace.run({
			...combined([
				await cachesFor(runContext, written.workspace, tools),
				processEnvOf([tools], runContext.layers, {
					...environmentInputOf(runContext, limits),
					seeded: false
				}),
				{ assets }
			]),
			command,
			limits,
			onStdout: (chunk) => log.write(chunk),
			onStderr: (chunk) => log.write(chunk)
		});
		if (exit.status === "ok") return void 0;
		const text = log.start().toString();
		return {
			status: project?.blamesProject?.(text) ? "setup-failed" : "compile-error",
			log: text + limitNote(exit.status),
			exitCode: exit.exitCode
		};
	}
	await written.write(plan.check?.files);
	const mistyped = plan.check && await failureOf(plan.check.command, plan.check.assets);
	if (mistyped && mistyped.exitCode !== NO_CHECKER) return mistyped;
	if (plan.fault !== void 0) return {
		status: "compile-error",
		log: `${plan.fault}\n`,
		exitCode: 1
	};
	await written.write([...project?.files ?? [], ...plan.files ?? []]);
	if (!plan.compile) return {
		...plan,
		areTypesChecked: plan.check && !mistyped
	};
	const failure = await failureOf(project?.compile?.(step.file, binary, step.edition) ?? [...plan.compile, ...project?.flags ?? []], plan.assets);
	await written.write(project?.files);
	return failure ?? {
		...plan,
		areTypesChecked: true
	};
}
function limitNote(status) {
	const limit = require_core.LIMITS.find((row) => row.status === status);
	return limit ? `\nThe compiler was stopped at \`ceilings.${limit.name}\`, which the settings can raise.\n` : "";
}
// src/execute/scope.ts
var Scope = class {
	held = [];
	hold(resource) {
		this.held.push(resource);
		return resource;
	}
	async close() {
		const last = this.held.pop();
		try {
			await last?.close();
		} finally {
			if (last) await this.close();
		}
	}
};
async function scoped(use) {
	const scope = new Scope();
	try {
		return await use(scope);
	} finally {
		await scope.close();
	}
}
// src/execute/reuse.ts
var Reuse = class extends Scope {
	kept = new Map();
	once(key, make) {
		const name = JSON.stringify(key);
		if (!this.kept.has(name)) this.kept.set(name, make());
		return this.kept.get(name);
	}
};
// src/execute/output/streams.ts
const STREAMS = ["stdout", "stderr"];
var Streams = class {
	bytesLeft;
	overflowed = false;
	captures = {
		stdout: new Capture(),
		stderr: new Capture()
	};
	files = {};
	constructor(bytesLeft, outFolder) {
		this.bytesLeft = bytesLeft;
		if (outFolder) for (const name of STREAMS) this.files[name] = openOutput(outFolder, name);
	}
	write(name, chunk) {
		const kept = chunk.subarray(0, this.bytesLeft);
		this.overflowed ||= kept.length < chunk.length;
		if (kept.length === 0) return kept;
		this.bytesLeft -= kept.length;
		this.captures[name].write(kept);
		const file = this.files[name];
		if (file !== void 0) (0, node_fs.writeFileSync)(file, kept);
		return kept;
	}
	outputs() {
		return {
			stdout: this.captures.stdout.finish(),
			stderr: this.captures.stderr.finish()
		};
	}
	close() {
		for (const file of Object.values(this.files)) (0, node_fs.closeSync)(file);
	}
};
// src/execute/output/step-results.ts
const GOES_ON = [
	"ok",
	"failed",
	"compile-error"
];
const MOST_STATEMENTS = 200;
var StepResults = class {
	planned;
	onPiece;
	usage = { wallMs: 0 };
	steps = [];
	signals = [];
	constructor(planned, onPiece) {
		this.planned = planned;
		this.onPiece = onPiece;
	}
	get next() {
		return GOES_ON.includes(this.steps.at(-1)?.status ?? "ok") ? this.steps.length : void 0;
	}
	record(place, piece) {
		const { stdout, stderr, status, exitCode, signal } = piece;
		const { step, row } = this.planned[place.step] ?? {};
		const result = this.steps[place.step] ??= {
			status: "ok",
			exitCode: 0,
			stdoutBytes: 0,
			stderrBytes: 0
		};
		result.stdoutBytes += stdout.bytes;
		result.stderrBytes += stderr.bytes;
		if (status !== "ok") {
			const text = stderr.ends().toString();
			const isHeapFull = status === "failed" && row?.heapFull?.test(text);
			const error = GOES_ON.includes(status) ? errorIn(text, row?.name) : void 0;
			Object.assign(result, {
				status: isHeapFull ? "out-of-memory" : status,
				exitCode,
				error
			});
			this.signals[place.step] = signal;
		}
		const statements = step && statementsIn(step, place, piece);
		if (statements) {
			const error = status !== "ok" && result.error;
			const added = statements.map(({ line, ...printed }, index) => ({
				line,
				stdoutBytes: printed.stdout.bytes,
				stderrBytes: printed.stderr.bytes,
				...error && index === statements.length - 1 && { error }
			}));
			result.statements = [...result.statements ?? [], ...added].slice(0, MOST_STATEMENTS);
		}
		this.onPiece?.({
			...place,
			...textsOf(piece),
			exitCode,
			...(stdout.isCut || stderr.isCut) && { cut: true },
			...statements && place.statement === void 0 && { statements: byLine(statements) }
		});
	}
	spend({ wallMs, cpuMs, peakMemoryBytes }) {
		const { usage } = this;
		usage.wallMs += Math.round(wallMs);
		if (cpuMs !== void 0) usage.cpuMs = (usage.cpuMs ?? 0) + Math.round(cpuMs);
		if (peakMemoryBytes !== void 0) usage.peakMemoryBytes = Math.max(usage.peakMemoryBytes ?? 0, peakMemoryBytes);
	}
	outcome() {
		const { steps, usage } = this;
		const first = steps.findIndex(({ status }) => status !== "ok");
		const { status, exitCode } = steps[first] ?? {
			status: "ok",
			exitCode: 0
		};
		return {
			status,
			exitCode,
			signal: this.signals[first] ?? null,
			steps,
			usage
		};
	}
};
function statementsIn(step, { statement }, piece) {
	const line = statement === void 0 ? void 0 : step.statements?.toSorted((a, b) => a - b)[statement];
	if (line) return [{
		line,
		stdout: piece.stdout,
		stderr: piece.stderr
	}];
	if (!step.values) return void 0;
	const seen = new Set();
	return piece.parts.flatMap(({ line, stdout, stderr }) => {
		if (!line || seen.has(line) && stdout.bytes + stderr.bytes === 0) return [];
		seen.add(line);
		return [{
			line,
			stdout,
			stderr
		}];
	});
}
function byLine(statements) {
	const joined = new Map();
	for (const { line, ...printed } of statements) {
		const [{ stdout = "", stderr = "" } = {}, more] = [joined.get(line), textsOf(printed)];
		joined.set(line, {
			line,
			stdout: stdout + more.stdout,
			stderr: stderr + more.stderr
		});
	}
	return [...joined.values()];
}
function textsOf({ stdout, stderr }) {
	return {
		stdout: stdout.start().toString(),
		stderr: stderr.start().toString()
	};
}
// src/execute/output/output-splitter.ts
const GUEST_ENDED = 500;
const SMALL_BYTES = 8192;
const UNPACED_READS = 100;
var OutputSplitter = class {
	markers;
	places;
	streams;
	onEnded;
	open = new Map();
	exitCodes = [];
	position = {
		stdout: 0,
		stderr: 0
	};
	linesSeen = {
		stdout: 0,
		stderr: 0
	};
	marked;
	delivered = 0;
	cutIn;
	at = 0;
	constructor(markers, places, streams, onEnded) {
		this.markers = markers;
		this.places = places;
		this.streams = streams;
		this.onEnded = onEnded;
		this.marked = {
			stdout: this.markedStream("stdout"),
			stderr: this.markedStream("stderr")
		};
	}
	get sinks() {
		return {
			onStdout: paced(this.marked.stdout),
			onStderr: paced(this.marked.stderr)
		};
	}
	get markerBytes() {
		const { end, line, mostLines } = this.markers;
		return 2 * ((this.places.length - 1) * (end.length + 3) + mostLines * (line.length + 7));
	}
	end({ status, exitCode, signal }) {
		this.marked.stdout.end();
		this.marked.stderr.end();
		this.deliverUpTo(this.cutIn ?? this.exitCodes.length);
		const outcome = this.streams.overflowed && status !== "output-limit" ? {
			status: "output-limit",
			exitCode: null,
			signal: null
		} : {
			status,
			exitCode,
			signal
		};
		this.deliver(outcome, true);
	}
	markedStream(name) {
		const lines = new MarkedStream({
			text: this.markers.line,
			digits: 7,
			most: this.markers.mostLines
		}, (bytes) => this.write(name, bytes), (line) => this.startPart(name, line));
		const pieces = new MarkedStream({
			text: this.markers.end,
			digits: 3,
			most: this.places.length - 1
		}, (bytes) => lines.write(bytes), (exitCode) => {
			lines.end();
			this.advance(name, exitCode);
		});
		return {
			write: (chunk) => pieces.write(chunk),
			end: () => [pieces, lines].forEach((one) => one.end())
		};
	}
	write(name, bytes) {
		const kept = this.streams.write(name, bytes);
		this.piece(this.position[name])[name].write(kept);
		if (this.markers.mostLines > 0) this.part(name)[name].write(kept);
		if (this.streams.overflowed) this.cutIn ??= this.position[name];
	}
	startPart(name, line) {
		if (this.streams.overflowed) return;
		this.linesSeen[name] += 1;
		this.part(name).line ??= line;
	}
	advance(name, exitCode) {
		if (this.streams.overflowed) return;
		this.exitCodes[this.position[name]] ??= exitCode;
		this.position[name] += 1;
		this.linesSeen[name] = 0;
		this.deliverUpTo(Math.min(this.position.stdout, this.position.stderr));
	}
	deliverUpTo(end) {
		while (this.delivered < end) {
			const code = this.exitCodes[this.delivered] ?? 0;
			const exitCode = code % GUEST_ENDED;
			this.deliver({
				status: exitCode === 0 ? "ok" : "failed",
				exitCode,
				signal: null
			}, code >= GUEST_ENDED);
		}
	}
	deliver(ending, endsStep) {
		const [place, piece] = [this.places[this.at], this.piece(this.delivered)];
		this.open.delete(this.delivered++);
		if (!place) return;
		do
			this.at += 1;
		while (endsStep && this.places[this.at]?.step === place.step);
		this.onEnded(place, {
			...piece,
			...ending
		}, this.places[this.at]?.step !== place.step);
	}
	piece(index) {
		const piece = this.open.get(index) ?? {
			...nothingPrinted(),
			parts: []
		};
		this.open.set(index, piece);
		return piece;
	}
	part(name) {
		return this.piece(this.position[name]).parts[Math.max(0, this.linesSeen[name] - 1)] ??= nothingPrinted();
	}
};
function nothingPrinted() {
	return {
		stdout: new Excerpt(),
		stderr: new Excerpt()
	};
}
function paced(stream) {
	let smallReads = 0;
	return (chunk) => {
		stream.write(chunk);
		smallReads = chunk.length < SMALL_BYTES ? smallReads + 1 : 0;
		return smallReads > UNPACED_READS ? new Promise((resolve) => setTimeout(resolve, 1)) : void 0;
	};
}
// src/execute/planner.ts
var Planner = class {
	runContext;
	written;
	turn;
	options;
	builds = new Map();
	constructor(runContext, written, turn, options) {
		this.runContext = runContext;
		this.written = written;
		this.turn = turn;
		this.options = options;
	}
	async launch(index, first, followers = this.sharingWith(index, first)) {
		const { runContext, turn, options } = this;
		const { driver } = toolsOf(runContext, first).row;
		if (!driver || !first.statements && followers.length === 0) {
			const built = await this.build(first);
			if (!("run" in built)) return built;
			return {
				run: [...built.run, ...first.args],
				assets: built.assets,
				steps: [first],
				places: [{ step: index }]
			};
		}
		const inputs = [stepInputOf(runContext, turn, first)];
		const guests = [];
		const assets = [];
		const [steps, places] = [[first], placesOf(first, index)];
		for (const step of followers) {
			const at = index + steps.length;
			const guest = step.language === first.language ? void 0 : await this.launch(at, step, []);
			if (guest && !("run" in guest)) {
				this.builds.delete(buildKey(step));
				break;
			}
			if (guest) guests.push({
				at: steps.length,
				command: guest.run,
				stdin: step.stdin
			});
			else inputs.push(stepInputOf(runContext, turn, step));
			steps.push(step);
			assets.push(...guest?.assets ?? []);
			places.push(...guest?.places ?? placesOf(step, at));
		}
		const marker = markersFor(environmentInputOf(runContext, turn.limits).sources).end;
		const filesBefore = steps.map((_, at) => at > 0 ? options.filesBefore?.[index + at] ?? [] : []);
		this.written.note(filesBefore.flat());
		const plan = await driver.plan(inputs, {
			marker,
			guests,
			filesBefore
		});
		return {
			run: plan.run,
			assets: [...plan.assets ?? [], ...assets],
			steps,
			places
		};
	}
	sharingWith(index, first) {
		const { driver } = toolsOf(this.runContext, first).row;
		if (!driver || !takes(driver, first)) return [];
		const files = new Set([first.file]);
		const followers = [];
		for (const step of this.turn.steps.slice(index + 1)) {
			const isOwn = step.language === first.language && takes(driver, step);
			const isGuest = driver.takesPrograms && this.canBeGuest(step);
			const awaitsFiles = !driver.takesPrograms && this.options.filesBefore?.[index + 1 + followers.length];
			if (files.has(step.file) || awaitsFiles || !(isOwn || isGuest)) break;
			files.add(step.file);
			followers.push(step);
		}
		return followers.slice(0, followers.findLastIndex(({ language }) => language === first.language) + 1);
	}
	canBeGuest(step) {
		const { row } = toolsOf(this.runContext, step);
		return row.isShell ?? (!step.statements && !this.options.filesBefore);
	}
	leftUnchecked(step) {
		const built = this.builds.get(buildKey(step));
		return !!step.types && (!built || "run" in built && !built.areTypesChecked);
	}
	async build(step) {
		const key = buildKey(step);
		const built = this.options.built ?? this.builds.get(key) ?? await buildInPlace(this.runContext, this.written, this.turn, step);
		this.builds.set(key, built);
		return built;
	}
};
function buildKey({ language, file, echo, values, tests, types }) {
	return JSON.stringify([
		language,
		file,
		echo,
		values,
		tests,
		types
	]);
}
function takes(driver, step) {
	return driver.takesPrograms ?? step.statements !== void 0;
}
function placesOf({ statements }, step) {
	return statements?.length ? statements.map((_, statement) => ({
		step,
		statement
	})) : [{ step }];
}
// src/execute/turn-runner.ts
var TurnRunner = class {
	runContext;
	written;
	turn;
	streams;
	options;
	results;
	constructor(runContext, written, turn, streams, options = {}) {
		this.runContext = runContext;
		this.written = written;
		this.turn = turn;
		this.streams = streams;
		this.options = options;
		const steps = turn.steps.map((step) => ({
			step,
			row: toolsOf(runContext, step).row
		}));
		this.results = new StepResults(steps, options.onPiece);
	}
	async run() {
		const { runContext, written, turn, results, options } = this;
		const planner = new Planner(runContext, written, turn, options);
		await written.write(turn.files);
		for (let index = results.next; index !== void 0; index = results.next) {
			const step = turn.steps[index];
			if (!step) break;
			await written.write(options.filesBefore?.[index]);
			const launch = await planner.launch(index, step);
			if ("run" in launch) await this.start(launch, step.stdin);
			else this.recordUnbuilt(index, launch);
		}
		const outcome = results.outcome();
		const steps = outcome.steps.map((result, index) => {
			const step = turn.steps[index];
			return step && planner.leftUnchecked(step) ? {
				...result,
				typesUnchecked: true
			} : result;
		});
		return {
			...outcome,
			steps
		};
	}
	recordUnbuilt(step, { status, exitCode, log }) {
		const { stdout, stderr } = nothingPrinted();
		stderr.write(this.streams.write("stderr", Buffer.from(log)));
		this.results.record({ step }, {
			status,
			exitCode,
			signal: null,
			stdout,
			stderr,
			parts: []
		});
	}
	async start({ run, assets, steps, places }, stdin) {
		const { runContext, results, streams, turn } = this;
		const processEnv = combined([await this.processEnv(steps), { assets }]);
		const markers = {
			...markersFor(environmentInputOf(runContext, turn.limits).sources),
			mostLines: steps.reduce((sum, step) => sum + mostLineMarkers(stepInputOf(runContext, turn, step)), 0)
		};
		const clock = stepClock(this.options.stepTimeoutMs);
		const splitter = new OutputSplitter(markers, places, streams, (place, piece, isStepOver) => {
			results.record(place, piece);
			if (isStepOver) clock?.restart();
		});
		const limits = {
			...turn.limits,
			timeoutMs: Math.max(1, turn.limits.timeoutMs - results.usage.wallMs),
			outputBytes: streams.bytesLeft + splitter.markerBytes
		};
		try {
			const spec = {
				...processEnv,
				...splitter.sinks,
				command: run,
				stdin,
				limits,
				signal: clock?.signal
			};
			const exit = await this.written.workspace.run(spec);
			results.spend(exit);
			splitter.end(exit);
		} finally {
			clock?.stop();
		}
	}
	async processEnv(steps) {
		const { runContext, written, turn } = this;
		const { layers, bridge, experiment = {} } = runContext;
		const input = environmentInputOf(runContext, turn.limits);
		const used = [...new Set(steps.map((step) => toolsOf(runContext, step)))];
		const parts = [input.seeded && used.some((tools) => needsEntropy(tools, input)) ? {
			...experiment,
			pins: {
				...experiment.pins,
				randomness: false
			}
		} : experiment];
		for (const tools of used) if (!tools.row.isCompiled) parts.push(await cachesFor(runContext, written.workspace, tools));
		return combined([
			...parts,
			processEnvOf(used, layers, input),
			bridge ? {
				env: bridge.env,
				mounts: bridge.mounts,
				bridgeSocket: bridge.socket
			} : {}
		]);
	}
};
function stepClock(timeoutMs) {
	if (timeoutMs === void 0) return void 0;
	const controller = new AbortController();
	const timer = setTimeout(() => controller.abort(), timeoutMs);
	return {
		signal: controller.signal,
		restart: () => void timer.refresh(),
		stop: () => clearTimeout(timer)
	};
}
// src/execute/perform.ts
function perform(runContext, options) {
	const { request, context, layers } = runContext;
	const { outFolder, collect = true } = options;
	return scoped(async (scope) => {
		const keeper = request.project ? scope.hold(new Reuse()) : runContext.reuse;
		const apart = options.filesBefore ? void 0 : await buildApart(runContext, keeper);
		const diskBytes = Math.max(...turnsOf(request).map(({ limits }) => limits.diskBytes));
		const uses = [...layers, ...apart ? [apart] : []].map(({ workspace }) => workspace);
		const written = new WrittenFiles(scope.hold(await context.host.open({
			diskBytes,
			uses
		})));
		const earlier = await replayEarlier({
			...runContext,
			bridge: void 0
		}, written);
		const streams = scope.hold(new Streams(request.limits.outputBytes, outFolder));
		const outcome = await new TurnRunner(runContext, written, request, streams, {
			...options,
			built: apart?.built
		}).run();
		const files = collect ? await producedFiles(written, outFolder) : { files: [] };
		return {
			...outcome,
			...streams.outputs(),
			...files,
			earlier
		};
	});
}
async function replayEarlier(runContext, written) {
	if (!runContext.request.earlier) return void 0;
	const replays = [];
	for (const turn of runContext.request.earlier) {
		const streams = new Streams(turn.limits.outputBytes);
		const { status } = await new TurnRunner(runContext, written, turn, streams).run();
		replays.push({
			status,
			stdoutSha256: streams.outputs().stdout.sha256
		});
	}
	await written.workspace.mark();
	written.texts.clear();
	return replays;
}
async function producedFiles({ workspace, texts }, outFolder) {
	const unchanged = Object.fromEntries([...texts].map(([path, text]) => [path, sha256(text)]));
	const { files, skipped } = await workspace.collect({
		unchanged,
		toFolder: outFolder && (0, node_path.join)(outFolder, "files")
	});
	return {
		files,
		skipped: skipped.length > 0 ? skipped : void 0
	};
}
// src/execute/setup-failure.ts
function setupFailure(setupLog, { outFolder }) {
	const streams = new Streams(0, outFolder);
	streams.close();
	return {
		status: "setup-failed",
		exitCode: null,
		signal: null,
		files: [],
		steps: [],
		usage: { wallMs: 0 },
		...streams.outputs(),
		setupLog
	};
}
async function faultOfProject(runContext, result) {
	const statuses = result.steps.map(({ status }) => status);
	if (statuses.includes("setup-failed")) return logOf(result);
	const step = runContext.request.steps.find((one, index) => isFailure(statuses[index]) && toolsOf(runContext, one).prelude);
	if (!step) return void 0;
	const alone = await perform({
		...runContext,
		request: helloRequest(runContext, step)
	}, { collect: false });
	return isFailure(alone.status) ? `The prelude failed:\n${logOf(alone)}` : void 0;
}
function isFailure(status) {
	return status === "failed" || status === "compile-error";
}
function logOf({ stderr }) {
	return visibleText(stderr).slice(-8e3);
}
function helloRequest(runContext, step) {
	const { row } = toolsOf(runContext, step);
	const text = row.hello ?? "";
	const file = row.fileFor(text);
	const steps = [{
		language: step.language,
		file,
		args: [],
		stdin: "",
		line: 1
	}];
	return {
		...runContext.request,
		files: [{
			path: file,
			text
		}],
		steps,
		earlier: void 0,
		repairs: void 0
	};
}
// src/languages/find/files.ts
function textOf(path) {
	return require_core.orNothing(() => (0, node_fs.readFileSync)(path, "latin1"));
}
function realPath(path) {
	return require_core.orNothing(() => node_fs.realpathSync.native(path));
}
function namesIn(folder) {
	return require_core.orNothing(() => (0, node_fs.readdirSync)(folder).sort()) ?? [];
}
function homeOf(env) {
	return env.HOME || (require_core.orNothing(node_os.homedir) ?? "/root");
}
function isWithin(path, folder) {
	return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}
function expand(pattern, env) {
	const [first = "", ...parts] = pattern.split("/");
	const start = first === "~" ? homeOf(env) : first === "" ? "/" : env[first.slice(1)];
	let paths = start && (0, node_path.isAbsolute)(start) ? [start] : [];
	for (const part of parts) {
		const namesFor = (folder) => part.endsWith("*") ? namesIn(folder).filter((name) => name.startsWith(part.slice(0, -1))) : [part];
		paths = paths.flatMap((folder) => namesFor(folder).map((name) => (0, node_path.join)(folder, name)));
	}
	return paths;
}
// src/execute/time-zone.ts
const ZONES = "/usr/share/zoneinfo";
function installedZone(name) {
	const zone = require_core.timeZoneNamed(name);
	if (!zone) throw new require_core.NoticeError("bad-option", `${require_core.quoted(name)} is not a time zone. Give a name such as \`Europe/Paris\`.`);
	if ((0, node_fs.existsSync)(`${ZONES}/${zone}`)) return zone;
	const renamed = (textOf(`${ZONES}/zone.tab`)?.match(/(?<=^\w\w\t\S+\t)\S+/gm))?.find((other) => require_core.timeZoneNamed(other) === zone);
	if (renamed) return renamed;
	throw new require_core.NoticeError("missing-toolchain", `This machine has no data for the time zone ${require_core.quoted(zone)}. Install or update the \`tzdata\` package.`);
}
// src/execute/tools/commands.ts
const SCRIPT_NAME = /(\.(ba)?sh|\.mk|[Mm]akefile|package\.json)$/;
const NOT_RUN = /^[ \t]*#(?!!).*|\b(echo|printf) [^|;&$`>\n]{0,200}$/gm;
function scriptsOf({ files, steps }) {
	const run = new Set(steps.filter((step) => findLanguage(step.language, LANGUAGES$1)?.isShell).map(({ file }) => file));
	const isScript = ({ path, text }) => run.has(path) || SCRIPT_NAME.test(path) || /^#!.*sh\b/.test(text);
	return files.map((file) => isScript(file) ? file.text : /^#!.*/.exec(file.text)?.[0] ?? "");
}
function mentionsIn(script) {
	return [...new Set(script.replace(NOT_RUN, " ").match(/(?<![\w.-])[a-z][\w+.-]{0,20}/g))].map((word) => {
		const [, command = word, version] = /^([a-z+]+)-?(\d+\.\d+|(?<=-)\d+)$/.exec(word) ?? [];
		return {
			command,
			version
		};
	});
}
// src/execute/tools/tools.ts
async function toolsFor(request, { toolchain: asked }, context, preferred = {}) {
	const { toolchains } = context;
	const rows = languagesWith(request.languages);
	const turns = turnsOf(request);
	function choose(language, mentioned) {
		return asked && findLanguage(asked.language, rows)?.name === language ? toolchains.find(language, asked.version) : nearest(toolchains, language, preferred[language] ?? mentioned);
	}
	async function toolsOf(name) {
		const row = findLanguage(name, rows);
		if (!row) {
			const message = `${require_core.quoted(name)} is not a language that runs here. Add it under \`languages\` in the settings.`;
			throw new require_core.NoticeError("unknown-language", message);
		}
		const { prelude, compile = [], run = [] } = customFor(row, request.languages) ?? {};
		const scripts = row.isShell ? [prelude ?? "", ...turns.flatMap(scriptsOf)] : [];
		const mentions = mentionsIn([
			...compile,
			...run,
			...scripts
		].join("\n"));
		const started = await toolchains.providing(mentions.map(({ command }) => command));
		const languages = new Set([...row.tool && run.length === 0 ? [row.name] : [], ...started.map(({ language }) => language).filter((language) => !findLanguage(language, rows)?.isShell)]);
		const versionOf = (language) => mentions.find(({ command, version }) => version && findLanguage(language, rows)?.tool?.commands.includes(command))?.version;
		const all = await Promise.all([...languages].map((language) => choose(language, versionOf(language))));
		const unknown = [compile[0], run[0]].filter((command) => command !== void 0).filter((command) => !all.some((one) => provides(one, command, rows)));
		return {
			row,
			prelude: prelude?.replaceAll("\r\n", "\n") || void 0,
			own: all.find(({ language }) => language === row.name),
			all,
			named: unknown.flatMap((command) => namedProgram(command, row, request, context))
		};
	}
	const names = new Set(turns.flatMap(({ steps }) => steps.map(({ language }) => language)));
	return new Map(await Promise.all([...names].map(async (name) => [name, await toolsOf(name)])));
}
async function nearest(toolchains, language, version) {
	for (const near of version ? [version, version.split(".", 2).join(".")] : []) {
		const toolchain = await toolchains.find(language, near).catch(() => void 0);
		if (toolchain) return toolchain;
	}
	const usual = await toolchains.find(language);
	return version ? toolchains.find(language, version.replace(/\..*/, "")).catch(() => usual) : usual;
}
function provides({ language }, command, rows) {
	const { commands = [], brings = [] } = findLanguage(language, rows)?.tool ?? {};
	return commands.includes(command) || brings.includes(command);
}
function namedProgram(command, row, request, context) {
	if (command.includes("/")) return [];
	const ours = context.settings.untrusted ? void 0 : customFor(row, context.settings.languages);
	const program = context.toolchains.named(command);
	if (program && (ours?.run?.[0] === command || ours?.compile?.[0] === command)) return [{
		...program,
		command
	}];
	if (program?.roots.length === 0 || request.project || request.packages) return [];
	throw new require_core.NoticeError("missing-toolchain", `${require_core.quoted(row.name)} needs the command ${require_core.quoted(command)}, which is not available here. Install it in a step before echo-sandbox, and name it under \`languages\` in the settings.`);
}
// src/execute/run.ts
function runVariant(request, variant, context, options = {}) {
	return scoped(async (scope) => {
		const timeZone = request.timeZone === void 0 ? void 0 : installedZone(request.timeZone);
		const tools = await toolsFor(request, variant, context, options.preferredVersions);
		const toolchains = [...new Map([...tools.values()].flatMap(({ all }) => all.map((one) => [one.language, one]))).values()].map(({ language, title, version }) => ({
			language,
			title,
			version
		}));
		const versions = Object.fromEntries(toolchains.map(({ language, version }) => [language, version]));
		const bridge = await bridgeOf(request, context, options);
		if (bridge) scope.hold(bridge);
		const reuse = options.reuse ?? scope.hold(new Reuse());
		const { layers, failedLog, absent } = await layersFor(request, variant, context, {
			...options,
			versions,
			scope,
			reuse
		});
		const runContext = {
			request,
			context,
			tools,
			layers,
			reuse,
			timeZone,
			bridge,
			experiment: options.experiment
		};
		return {
			...failedLog === void 0 ? await attempt(runContext, options) : setupFailure(failedLog, options),
			commit: variant.commit,
			toolchains,
			project: layers.find(({ project }) => project)?.project,
			failedBuild: layers.find(({ failedBuild }) => failedBuild)?.failedBuild,
			absent,
			packages: layers.find(({ packages }) => packages)?.packages,
			...await bridge?.close()
		};
	});
}
async function attempt(runContext, options) {
	const result = await perform(runContext, options);
	const log = runContext.request.project && await faultOfProject(runContext, result);
	return log === void 0 ? result : setupFailure(log, options);
}
async function bridgeOf(request, context, { tape }) {
	if (!request.network && !request.credentials) return void 0;
	const { bridgeFor } = await Promise.resolve().then(() => require("./bridge-request.js"));
	return bridgeFor(request, context.settings, context.env, tape);
}
// src/bridge/hosts/rules.ts
function parseRule(entry) {
	const [, star, name, port] = /^(\*\.)?([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i.exec(entry) ?? [];
	if (!name || !URL.canParse(`http://${name}:${port ?? 80}`)) return void 0;
	return {
		host: hostOf(new URL(`http://${name}`)),
		port: port ? Number(port) : void 0,
		wildcard: Boolean(star)
	};
}
function covers(allowed, wanted) {
	const want = parseRule(wanted);
	return allowed.map(parseRule).some((rule) => {
		if (!rule || !want || rule.port !== void 0 && rule.port !== want.port) return false;
		return rule.host === want.host ? rule.wildcard === want.wildcard : rule.wildcard && want.host.endsWith(`.${rule.host}`);
	});
}
function hostOf(url) {
	return url.hostname.replace(/\.$/, "");
}
function portOf(url) {
	return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}
function authorityOf(url) {
	return `${hostOf(url)}:${portOf(url)}`;
}
function withoutBrackets(host) {
	return host.replace(/^\[|\]$/g, "");
}
// src/witness/admit.ts
function admit(request, settings) {
	checkSize(request, settings);
	const host = request.network?.find((wanted) => !covers(settings.network, wanted)) ?? request.project?.network.find((wanted) => !openToSetup(wanted, settings));
	const credential = request.credentials?.find(({ name }) => !Object.hasOwn(settings.credentials, name))?.name;
	if (host !== void 0) refuse(`the host ${require_core.quoted(host)}`);
	if (credential !== void 0) refuse(`the credential ${require_core.quoted(credential)}`);
	if (request.project && !settings.project) refuse("a `project`");
	if (request.variants.some((variant) => "setup" in variant && variant.setup) && settings.project?.setup !== "auto") refuse("`project.setup: auto`");
}
function refuse(what) {
	throw new require_core.NoticeError("no-permission", `The receipt asks for ${what}, which the settings do not have. Run the command again.`);
}
function checkSize({ limits, earlier = [], variants }, settings) {
	for (const each of [limits, ...earlier.map((turn) => turn.limits)]) require_core.checkCeilings(each, settings.ceilings);
	if (variants.length > settings.maxVariants) throw new require_core.NoticeError("bad-limit", `The receipt has ${variants.length} runs, over the ceiling of ${settings.maxVariants}. Raise \`ceilings.variants\` in the settings.`);
	if (earlier.length > 50) throw new require_core.NoticeError("too-large", `The receipt is oversized: a chain holds at most 50 earlier turns.`);
}
function openToSetup(wanted, { project }) {
	return project !== void 0 && (project.network.includes(wanted) || covers(project.network, wanted));
}
function narrowed(request, settings) {
	const { project } = request;
	const network = request.network?.filter((wanted) => covers(settings.network, wanted));
	return {
		...request,
		network: network?.length ? network : void 0,
		project: project && {
			...project,
			network: project.network.filter((wanted) => openToSetup(wanted, settings)),
			limits: require_core.combineLimits(project.limits, settings.project?.limits ?? require_core.setupLimits(settings.ceilings), Math.min)
		}
	};
}
// src/bisect/graph.ts
const MAX_WEIGHED = 128;
const MAX_SKIPPED = 12;
function ancestors(commits, sha) {
	const wanted = new Set([sha]);
	return commits.filter((commit) => wanted.has(commit.sha) && commit.parents.every((parent) => wanted.add(parent)));
}
function withoutAncestors(commits, sha) {
	const behind = new Set(ancestors(commits, sha));
	return commits.filter((commit) => !behind.has(commit));
}
function descendants(commits, sha) {
	const reached = new Set([sha]);
	const descends = (commit) => commit.parents.some((parent) => reached.has(parent));
	return commits.toReversed().filter((commit) => descends(commit) && reached.add(commit.sha)).reverse();
}
function nextProbe(suspects, skipped, preferred) {
	const open = suspects.slice(1);
	if (open.some(({ sha }) => skipped.has(sha))) return middleOfLongestGap(open, skipped);
	const shas = new Set(open.map(({ sha }) => sha));
	return preferred.find((sha) => shas.has(sha)) ?? evenestSplit(suspects);
}
function inSharedOrder(line) {
	const lowestBit = (number) => number & -number;
	return line.map((sha, index) => ({
		sha,
		rank: lowestBit(line.length - index)
	})).sort((a, b) => b.rank - a.rank).map(({ sha }) => sha);
}
function evenestSplit(suspects) {
	const stride = Math.ceil(suspects.length / MAX_WEIGHED);
	return suspects.slice(1).filter((_, index) => index % stride === 0).map(({ sha }) => ({
		sha,
		unevenness: Math.abs(2 * ancestors(suspects, sha).length - suspects.length)
	})).sort((a, b) => a.unevenness - b.unevenness)[0]?.sha;
}
function middleOfLongestGap(commits, skipped) {
	const gaps = [[]];
	for (const { sha } of commits) if (skipped.has(sha)) gaps.push([]);
	else gaps.at(-1)?.push(sha);
	const [longest = []] = (gaps.length > MAX_SKIPPED ? [gaps[0] ?? [], gaps.at(-1) ?? []] : gaps).sort((a, b) => b.length - a.length);
	return longest[Math.floor(longest.length / 2)];
}
// src/bisect/landing.ts
const PULL_REQUEST = /\(#(\d{1,9})\)$|^Merge pull request #(\d{1,9})\b/;
async function landingOf(commit, tip, projects) {
	const later = new Map(descendants(await projects.history(commit, tip), commit).map((one) => [one.sha, one.parents]));
	let merge = tip;
	for (let parent = later.get(merge)?.[0]; parent === commit || later.has(parent ?? ""); parent = later.get(merge)?.[0]) merge = parent ?? commit;
	const [, squashed, merged] = PULL_REQUEST.exec(await projects.subject(merge)) ?? [];
	const number = squashed ?? merged;
	return {
		pullRequest: number ? Number(number) : void 0,
		release: (await projects.firstRelease(commit))?.tag
	};
}
// src/witness/verdict.ts
function outcomeOf({ status, exitCode, stdout }) {
	return `${status} ${exitCode} ${stdout.sha256}`;
}
const CUT_BY = {
	timeout: "the clock",
	"out-of-memory": "memory"
};
function verdictOf(run, replay, lacking) {
	const cut = whyCut(run, replay);
	if (cut) return {
		verdict: "inconclusive",
		reason: cut
	};
	if (outcomeOf(run) === outcomeOf(replay)) return { verdict: "confirmed" };
	const reason = lacking ?? whyUnlike(run, replay);
	return reason ? {
		verdict: "inconclusive",
		reason
	} : { verdict: "differs" };
}
function whyCut(run, replay) {
	const [first, second] = [run, replay].map((each) => CUT_BY[each.status] ?? CUT_BY[each.steps.at(-1)?.status ?? "ok"]);
	if (first && first === second) return `Both runs were cut by ${first}, which stops no two at the same point.`;
	if (first) return `The run was cut by ${first}.`;
	return second && `The witness's run was cut by ${second}.`;
}
function whyUnlike(run, replay) {
	if (replay.status === "setup-failed" && run.status !== "setup-failed") return "Setup failed for the witness alone.";
	if (run.status === "output-limit" && replay.status === "output-limit" && run.stdout.bytes !== replay.stdout.bytes) return "The output limit is shared by stdout and stderr, and fell on a different byte of stdout.";
}
function overall(judgements) {
	const first = (verdict) => judgements.find((each) => each.verdict === verdict);
	return first("differs") ?? first("inconclusive") ?? { verdict: "confirmed" };
}
// src/witness/replayed.ts
const MOST_NAMES = 20;
function withReplayedRuns(receipt) {
	const { witness } = receipt;
	if (!witness) return receipt;
	const names = new Set(witness.replaced);
	const runs = receipt.runs.map((run, index) => {
		const replay = witness.runs[index];
		if (!replay || !confirms(replay, run)) return run;
		for (const name of unlikeParts(run, replay)) names.add(name);
		const { toolchains, usage, tape } = run;
		return {
			...replay,
			toolchains,
			usage,
			tape
		};
	});
	const replaced = names.size > 0 ? [...names].slice(0, MOST_NAMES) : void 0;
	return {
		...receipt,
		runs,
		witness: {
			...witness,
			replaced
		}
	};
}
function asWitnessed(handed) {
	const { runs, witness } = handed;
	if (witness?.verdict === "confirmed" && !runs.every((run, index) => confirms(witness.runs[index], run))) return withAnswer({
		...handed,
		witness: void 0
	});
	const receipt = withReplayedRuns(handed);
	return isShortened(receipt) ? receipt : withAnswer(receipt);
}
function isShortened({ runs, reading }) {
	const isCut = ({ stdout, stderr, filesOmitted }) => (stdout.head ?? stderr.head ?? filesOmitted) !== void 0;
	return runs.some(isCut) || Boolean(reading?.claims.some(({ cut }) => cut));
}
function confirms(replay, run) {
	return replay !== void 0 && !replay.tape?.missed && verdictOf(run, replay).verdict === "confirmed";
}
function unlikeParts(run, replay) {
	const made = new Set(replay.files.map(({ path }) => path));
	return [...["stdout", "stderr"].filter((name) => !isExcerptOf(run[name], replay[name])), ...differingFiles(run, replay).map((path) => made.has(path) ? `files/${path}` : "files")];
}
function isExcerptOf({ sha256, bytes, head = "", tail = "" }, whole) {
	const [start, end] = [whole.text ?? whole.head ?? "", whole.text ?? `${whole.head}${whole.tail}`];
	return sha256 === whole.sha256 && bytes === whole.bytes && start.startsWith(head) && end.endsWith(tail);
}
async function withCheckedBisection(receipt, projects) {
	const { witness } = receipt;
	if (!receipt.bisect || !projects || witness?.verdict !== "confirmed") return receipt;
	const bisect = await checked(receipt.bisect, receipt, projects).catch(() => void 0);
	if (bisect) return {
		...receipt,
		bisect
	};
	return {
		...receipt,
		bisect: void 0,
		witness: {
			...witness,
			replaced: [...witness.replaced ?? [], "bisect"]
		}
	};
}
async function checked(bisect, { runs, request }, projects) {
	const at = Math.max(1, runs.findIndex(({ commit }) => commit === bisect.commit));
	const [before, after] = runs.slice(at - 1);
	if (!before?.commit || !after?.commit || differences(before, after, request).length === 0) return void 0;
	const between = await projects.history(before.commit, after.commit);
	const { commit, left } = bisect;
	if (!commit) return left?.good === before.commit && left.bad === after.commit && between.length > 0 ? {
		...bisect,
		subject: void 0
	} : void 0;
	if (commit !== after.commit || !between[0]?.parents.includes(before.commit)) return void 0;
	const landing = (bisect.pullRequest ?? bisect.release) === void 0 ? {} : await landingOf(commit, bisect.bad, projects);
	return {
		...bisect,
		subject: await projects.subject(commit),
		...landing
	};
}
// src/witness/replay.ts
const LACKS = [
	"missing-toolchain",
	"unknown-language",
	"no-project",
	"bad-ref"
];
const OFF_THE_TAPE = "The replay made a request that is not on the tape, so it had no recorded response.";
async function witness(receipt, context, options = {}) {
	checkSize(receipt.request, context.settings);
	const request = narrowed(receipt.request, context.settings);
	const replayed = [];
	for (const [index, run] of receipt.runs.entries()) {
		const variant = request.variants[index] ?? {};
		const outFolder = options.outFolder && folderOfRun(options.outFolder, index, receipt.runs.length);
		const how = {
			...asRecorded(request, run, options),
			outFolder
		};
		replayed.push({
			variant,
			run,
			...await replayOne(receipt, request, {
				variant,
				run,
				how
			}, context)
		});
	}
	const { verdict, reason } = overall(replayed);
	const replays = replayed.flatMap(({ replay }) => replay ?? []);
	const found = await explain(replayed, request, context, options);
	const witnessed = {
		...receipt,
		witness: {
			verdict,
			reason,
			...found,
			runs: replays.slice(0, firstGap(replayed)),
			machine: context.host.machine
		}
	};
	if (options.justRanHere) return withAnswer(witnessed);
	return withAnswer(await withCheckedBisection(withReplayedRuns(witnessed), context.projects));
}
function firstGap(replayed) {
	const index = replayed.findIndex(({ replay }) => !replay);
	return index < 0 ? void 0 : index;
}
async function replayOne(receipt, request, { variant, run, how }, context) {
	const impossible = whyImpossible(request, run, context);
	if (impossible) return {
		verdict: "inconclusive",
		reason: impossible
	};
	try {
		const replay = await runVariant(request, variant, context, how);
		if (replay.tape?.missed) return {
			verdict: "inconclusive",
			reason: OFF_THE_TAPE,
			replay
		};
		return {
			...verdictOf(run, replay, whatLacked(receipt, request, run, replay, context)),
			replay
		};
	} catch (error) {
		if (error instanceof require_core.NoticeError && LACKS.includes(error.code)) return {
			verdict: "inconclusive",
			reason: error.message
		};
		throw error;
	}
}
function asRecorded(request, run, { usualToolchains }) {
	const versions = Object.fromEntries(run.toolchains.map(({ language, version }) => [language, version]));
	return {
		tape: request.credentials && (run.tape?.exchanges ?? []),
		pinnedPackages: request.packages && run.packages,
		preferredVersions: usualToolchains ? void 0 : versions
	};
}
function whyImpossible(request, run, { projects }) {
	if (run.tape && !run.tape.exchanges) return "The tape of recorded responses did not fit in this copy of the receipt. The `receipt.json` of the run has it.";
	if (request.project && !projects) return "The run was against a repository. Replay it in a clone of that repository.";
}
function whatLacked(receipt, request, run, replay, { host }) {
	const closed = receipt.request.network?.find((wanted) => !request.network?.includes(wanted));
	if (closed !== void 0) return `The run could reach ${require_core.quoted(closed)} over the network, and the replay could not. That takes \`--net\`, and the host under \`network\` in the settings.`;
	const closedToSetup = receipt.request.project?.network.find((wanted) => !request.project?.network.includes(wanted));
	if (closedToSetup !== void 0 && replay.status === "setup-failed") return `Setup failed without ${require_core.quoted(closedToSetup)}, which the settings here do not list under \`project.network\`. Replay it in a clone of the repository, whose settings list it.`;
	const limited = run.status === "process-limit" || replay.status === "process-limit";
	const sameProtections = receipt.machine.protections.includes("cgroup") === host.machine.protections.includes("cgroup");
	return limited && !sameProtections ? "One of the two machines has no cgroup, so the limits were not the same." : void 0;
}
async function explain(replayed, request, context, options) {
	const differing = replayed.find(({ verdict }) => verdict === "differs");
	if (!differing?.replay) return { causes: [] };
	const { variant, run, replay } = differing;
	const { findCauses } = await Promise.resolve().then(() => require("./witness-causes.js"));
	return findCauses(request, variant, run, replay, context, {
		elsewhere: !options.justRanHere,
		...asRecorded(request, run, options)
	});
}
// src/languages/find/version.ts
const PROBE_MS = 2e4;
const VERSION = /(\d+\.\d+(?:\.\d+)?(?:(?:a|b|rc)\d+|-(?:nightly|beta))?)/;
async function versionOf(executable, tool, env) {
	const { version } = tool;
	if (!version) return "";
	const program = realPath(executable) ?? executable;
	const text = "file" in version ? textOf((0, node_path.join)(program, version.file)) ?? "" : await ask(program, version.args, env);
	return text === void 0 ? void 0 : (version.pattern ?? VERSION).exec(text)?.[1] ?? "";
}
function ask(program, args, { LD_LIBRARY_PATH }) {
	const env = {
		LD_LIBRARY_PATH,
		GOTOOLCHAIN: "local",
		GOROOT: (0, node_path.join)(program, "../..")
	};
	return new Promise((resolve) => {
		(0, node_child_process.execFile)(program, args, {
			cwd: "/",
			env,
			timeout: PROBE_MS
		}, (error, stdout, stderr) => {
			resolve(error ? void 0 : stdout + stderr);
		});
	});
}
// src/languages/find/shims.ts
const VERSION_FILES = {
	pyenv: ".python-version",
	rbenv: ".ruby-version",
	nodenv: ".node-version",
	goenv: ".go-version",
	plenv: ".perl-version",
	phpenv: ".php-version",
	jenv: ".java-version"
};
function pastShim(path, where, env) {
	if (isRustupProxy(path)) return rustupChoice((0, node_path.basename)(path), env);
	const isShim = (0, node_path.basename)((0, node_path.dirname)(path)) === "shims";
	const manager = isShim ? Object.keys(VERSION_FILES).find((name) => textOf(path)?.includes(`${name}" exec`)) : void 0;
	if (manager) return managerChoice(manager, path, env);
	if (where && (isShim || isWrapper(path))) return asked(path, where, env);
	return isShim ? void 0 : path;
}
function isRustupProxy(path) {
	const rustup = (0, node_path.join)((0, node_path.dirname)(path), "rustup");
	return (0, node_fs.existsSync)(rustup) && (0, node_fs.statSync)(rustup).size === (0, node_fs.statSync)(path).size;
}
function rustupChoice(command, env) {
	const home = env.RUSTUP_HOME ?? (0, node_path.join)(homeOf(env), ".rustup");
	const settings = textOf((0, node_path.join)(home, "settings.toml")) ?? "";
	const wanted = env.RUSTUP_TOOLCHAIN ?? /^default_toolchain *= *"(.*)"/m.exec(settings)?.[1];
	const name = namesIn((0, node_path.join)(home, "toolchains")).find((found) => found === wanted || found.startsWith(`${wanted}-`));
	return name && (0, node_path.join)(home, "toolchains", name, "bin", command);
}
function managerChoice(manager, shim, env) {
	const root = (0, node_path.dirname)((0, node_path.dirname)(shim));
	const choice = env[`${manager.toUpperCase()}_VERSION`] || (nearestText(process.cwd(), VERSION_FILES[manager] ?? "") ?? textOf((0, node_path.join)(root, "version")) ?? "");
	const installed = namesIn((0, node_path.join)(root, "versions"));
	const patchOf = (name) => Number(name.split(".").at(-1));
	return choice.split(/[\s:]+/).flatMap((word) => installed.filter((name) => `${name}.`.startsWith(`${word}.`)).sort((a, b) => patchOf(b) - patchOf(a))).map((name) => (0, node_path.join)(root, "versions", name, "bin", (0, node_path.basename)(shim))).find(node_fs.existsSync);
}
function nearestText(folder, name) {
	const path = (0, node_path.join)(folder, name);
	if (require_core.orNothing(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false }))?.isFile()) return textOf(path);
	return folder === (0, node_path.dirname)(folder) ? void 0 : nearestText((0, node_path.dirname)(folder), name);
}
function isWrapper(path) {
	if ([
		"volta-shim",
		"mise",
		"snap"
	].includes((0, node_path.basename)(realPath(path) ?? ""))) return true;
	const start = Buffer.alloc(2);
	require_core.orNothing(() => {
		const descriptor = (0, node_fs.openSync)(path, "r");
		(0, node_fs.readSync)(descriptor, start);
		(0, node_fs.closeSync)(descriptor);
	});
	return start.toString() === "#!";
}
function asked(path, args, env) {
	const { status, stdout } = (0, node_child_process.spawnSync)(path, args, {
		cwd: "/",
		env,
		encoding: "utf8",
		timeout: PROBE_MS
	});
	return status === 0 && (0, node_path.isAbsolute)(stdout) ? stdout.trim() : void 0;
}
// src/languages/find/programs.ts
const SYSTEM_PATH = [
	"/usr/local/bin",
	"/usr/bin",
	"/bin"
];
function* programsOnPath(tool, env) {
	for (const command of tool.commands) for (const folder of searchPath(env)) {
		const program = realProgram((0, node_path.join)(folder, command), tool, env);
		if (program) yield program;
	}
	if (tool.commands.includes("node")) yield process.execPath;
}
function installedPrograms(tool, env) {
	const isVersioned = (name) => tool.commands.includes(name.replace(/-?\d+(\.\d+)?$/, ""));
	const versioned = searchPath(env).filter((folder) => !folder.endsWith("/shims")).flatMap((folder) => namesIn(folder).filter(isVersioned).map((name) => (0, node_path.join)(folder, name)));
	const withCache = {
		RUNNER_TOOL_CACHE: env.AGENT_TOOLSDIRECTORY ?? "/opt/hostedtoolcache",
		...env
	};
	const programs = [...(tool.homes ?? []).flatMap((pattern) => expand(pattern, withCache)).flatMap((home) => tool.commands.map((command) => (0, node_path.join)(home, "bin", command)).find(isExecutable) ?? []), ...versioned].flatMap((path) => realProgram(path, tool, env) ?? []);
	return [...new Set([...programsOnPath(tool, env), ...programs])];
}
function foldersFor(command, env) {
	return ownPath(env).filter((folder) => !isInCheckout((0, node_path.join)(folder, command), env));
}
function searchPath(env) {
	return [...new Set([...ownPath(env), ...SYSTEM_PATH])];
}
function ownPath({ PATH = "" }) {
	return PATH.split(":").filter((folder) => (0, node_path.isAbsolute)(folder) && !folder.includes("/node_modules"));
}
function realProgram(path, tool, env) {
	if (!isExecutable(path) || isInCheckout(path, env)) return void 0;
	const program = pastShim(path, tool.where, env);
	if (!program || !isExecutable(program) || isInCheckout(program, env)) return void 0;
	if ((0, node_fs.existsSync)((0, node_path.join)((0, node_path.dirname)(program), "../pyvenv.cfg"))) return program;
	return tool.commands[0] === "sh" ? (0, node_path.join)(realPath((0, node_path.dirname)(program)) ?? "", "sh") : realPath(program);
}
function isInCheckout(path, env) {
	const checkout = env.GITHUB_WORKSPACE && realPath(env.GITHUB_WORKSPACE);
	return [realPath(path) ?? path, (0, node_path.join)(realPath((0, node_path.dirname)(path)) ?? (0, node_path.dirname)(path), (0, node_path.basename)(path))].some((place) => checkout && isWithin(place, checkout) || isCommitted(place, env));
}
function isCommitted(program, env) {
	const top = checkoutAround(process.cwd());
	if (!top || !isWithin(program, top) || !(0, node_fs.existsSync)(program)) return false;
	const prefix = (0, node_path.dirname)((0, node_path.dirname)(program));
	const loaded = prefix !== top && isWithin(prefix, top) ? ["pyvenv.cfg", "lib"].map((name) => (0, node_path.join)(prefix, name)) : [];
	const PATH = searchPath(env).filter((folder) => !isWithin(realPath(folder) ?? folder, top)).join(":");
	const args = [
		"-c",
		"core.fsmonitor=",
		"--literal-pathspecs",
		"ls-files",
		"--",
		program,
		...loaded
	];
	const { status, stdout } = (0, node_child_process.spawnSync)("git", args, {
		cwd: top,
		env: {
			...env,
			PATH
		},
		encoding: "utf8"
	});
	return status !== 0 || stdout !== "";
}
function checkoutAround(folder) {
	if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return folder;
	return folder === (0, node_path.dirname)(folder) ? void 0 : checkoutAround((0, node_path.dirname)(folder));
}
function isExecutable(path) {
	const stats = require_core.orNothing(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false }));
	return !!stats?.isFile() && (stats.mode & 73) !== 0;
}
// src/languages/find/roots.ts
const SYSTEM_FOLDERS = ["/usr/bin", "/bin"];
const SHARED_AT_HOME = [
	".local",
	".cargo",
	"go"
];
const PRIVATE_NAMES = [
	".git",
	".env",
	".npmrc",
	"etc/npmrc",
	"pip.conf",
	".condarc",
	"credentials",
	"credentials.toml"
];
const LIBRARY_FOLDERS = [
	"lib",
	"lib64",
	"libexec",
	"include",
	"pyvenv.cfg"
];
function placeOf(executable, env, isToolchain = true) {
	const folder = (0, node_path.dirname)(executable);
	const roots = linkChain(executable).flatMap((program) => rootsOf(program, env, isToolchain));
	return {
		executable,
		roots: [...new Set(roots)],
		path: SYSTEM_FOLDERS.includes(folder) ? [] : [folder]
	};
}
function linkChain(path) {
	const target = require_core.orNothing(() => (0, node_fs.readlinkSync)(path));
	return target === void 0 ? [path] : [path, ...linkChain((0, node_path.resolve)(realPath((0, node_path.dirname)(path)) ?? "/", target))];
}
function rootsOf(program, env, isToolchain) {
	if ([
		"/usr",
		"/bin",
		"/etc"
	].some((system) => isWithin(program, system))) return [];
	const bin = (0, node_path.dirname)(program);
	const prefix = (0, node_path.dirname)(bin);
	const real = realPath(prefix) ?? prefix;
	const home = realPath(homeOf(env)) ?? homeOf(env);
	const isHome = isWithin(home, real) || (0, node_path.dirname)(real) === "/home" || real === "/root";
	if ((0, node_path.basename)(bin) !== "bin" || isHome) return [program];
	const libraries = LIBRARY_FOLDERS.map((name) => (0, node_path.join)(prefix, name)).filter(isNoLink);
	const isShared = [
		"/opt",
		"/tmp",
		...SHARED_AT_HOME.map((name) => (0, node_path.join)(home, name))
	].includes(real);
	const isAtHome = [
		home,
		"/home",
		"/root"
	].some((folder) => isWithin(real, folder));
	if (isShared || isAtHome && !isToolchain) return [program, ...libraries];
	return isWithin(process.cwd(), real) || PRIVATE_NAMES.some((name) => (0, node_fs.existsSync)((0, node_path.join)(prefix, name))) ? [bin, ...libraries] : [prefix];
}
function isNoLink(path) {
	return require_core.orNothing(() => (0, node_fs.lstatSync)(path))?.isSymbolicLink() === false;
}
// src/languages/find/toolchains.ts
var toolchains_exports = require_rolldown_runtime.__exportAll({ openToolchains: () => openToolchains });
const ROWS = LANGUAGES$1.filter((row) => row.tool !== void 0);
function openToolchains(env) {
	const describe = remembered(async (row, executable) => {
		const { title = row.title, homeVariable } = row.tool;
		const version = await versionOf(executable, row.tool, env);
		if (version === void 0) return void 0;
		const home = homeVariable ? { [homeVariable]: (0, node_path.dirname)((0, node_path.dirname)(executable)) } : {};
		const place = placeOf(executable, env);
		return {
			language: row.name,
			title,
			version,
			...place,
			env: {
				...home,
				...libraryPath(place, env)
			}
		};
	});
	const all = remembered(async (row) => {
		return (await Promise.all(installedPrograms(row.tool, env).map((program) => describe(row, program)))).filter((toolchain) => toolchain !== void 0).sort((a, b) => b.version.localeCompare(a.version, "en", { numeric: true }));
	});
	const usual = remembered(async (row) => {
		for (const program of programsOnPath(row.tool, env)) {
			const toolchain = await describe(row, program);
			if (toolchain) return toolchain;
		}
		return (await all(row))[0];
	});
	return {
		async find(language, version) {
			const row = findLanguage(language, ROWS);
			if (!row) throw new require_core.NoticeError("missing-toolchain", `No toolchain is known for ${require_core.quoted(language)}.`);
			const fits = (toolchain) => !!toolchain && (!version || isVersion(toolchain, version));
			const first = await usual(row);
			const toolchain = fits(first) ? first : (await all(row)).find(fits);
			if (!toolchain) throw missing(row, version, await all(row));
			return toolchain;
		},
		async providing(commands) {
			const wanted = ROWS.filter(({ tool }, index) => [...tool.commands, ...tool.brings ?? []].some((command) => commands.includes(command)) && ROWS.findIndex((row) => row.tool.commands === tool.commands) === index);
			return (await Promise.all(wanted.map((row) => usual(row)))).filter((toolchain) => toolchain !== void 0);
		},
		named(command) {
			if (command !== (0, node_path.basename)(command)) return void 0;
			const [program] = programsOnPath({ commands: [command] }, env);
			return program === void 0 ? void 0 : placeOf(program, env, false);
		}
	};
}
function libraryPath({ roots }, env) {
	const own = (env.LD_LIBRARY_PATH ?? "").split(":").filter((folder) => roots.some((root) => isWithin(folder, root)));
	return own.length > 0 ? { LD_LIBRARY_PATH: own.join(":") } : {};
}
function isVersion({ version }, wanted) {
	const prefix = wanted.toLowerCase().replace(/^v|\.x$/g, "");
	return version === prefix || version.startsWith(`${prefix}.`);
}
function missing({ title, tool }, version, installed) {
	const versions = [...new Set(installed.map((toolchain) => toolchain.version))].filter(Boolean);
	const name = tool.title ?? title;
	return new require_core.NoticeError("missing-toolchain", `${name}${version ? ` ${require_core.quoted(version)}` : ""} is not installed here${versions.length > 0 ? `, only ${versions.join(", ")}` : ""}. Install it, or in a workflow add the step \`${tool.setup}\`${version ? " with that version" : ""} before echo-sandbox, in each job that runs code.`);
}
function remembered(compute) {
	const known = new Map();
	return (row, ...rest) => {
		const key = [row.name, ...rest].join("\0");
		const value = known.get(key) ?? compute(row, ...rest);
		known.set(key, value);
		return value;
	};
}
// src/sandbox/host.ts
const ENDING_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const opened = new Set();
async function openHost(options) {
	const sandboxes = await require_core.openSandboxes(options);
	if (opened.size === 0) for (const signal of ENDING_SIGNALS) process.on(signal, dieCleanly);
	opened.add(sandboxes);
	return {
		machine: describeMachine(sandboxes.protections),
		open: (spec) => sandboxes.open(spec),
		close: () => close(sandboxes)
	};
}
function close(sandboxes) {
	opened.delete(sandboxes);
	if (opened.size === 0) for (const signal of ENDING_SIGNALS) process.off(signal, dieCleanly);
	return sandboxes.close();
}
function dieCleanly(signal) {
	if (process.listenerCount(signal) > 1) return;
	require_core.removeOwnTemporaryFolders();
	Promise.all([...opened].map(close)).then(() => process.kill(process.pid, signal));
}
function describeMachine(protections) {
	const boot = (0, node_fs.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8");
	return {
		id: (0, node_crypto.createHash)("sha256").update(`${boot}${(0, node_os.hostname)()}`).digest("hex").slice(0, 16),
		system: `${distribution()}, Linux ${(0, node_os.release)()}`,
		architecture: process.arch,
		protections
	};
}
function distribution() {
	const text = require_core.orNothing(() => (0, node_fs.readFileSync)("/etc/os-release", "utf8")) ?? "";
	return /^PRETTY_NAME="?([^"\n]+)/m.exec(text)?.[1] ?? "Unknown";
}
// src/flow/context.ts
async function withLazyContext(options, use) {
	const { settings, env, progress, consent, repository, needsProject, setupCache, startActivity } = options;
	const toolchains = openToolchains(env);
	const opened = {};
	const host = () => opened.host ??= openHost(options);
	const projects = async () => {
		if (!repository || !(settings.project ?? needsProject)) return void 0;
		const open = async (spec) => (await host()).open(spec);
		const projectsOptions = {
			host: { open },
			toolchains,
			settings,
			env,
			progress,
			setupCache,
			startActivity
		};
		return opened.projects ??= Promise.resolve().then(() => require("./project-projects.js")).then(({ openProjects }) => askingFirst(openProjects(repository, projectsOptions), options));
	};
	const context = async () => {
		return {
			host: await host(),
			projects: await projects(),
			toolchains,
			settings,
			env,
			consent,
			progress
		};
	};
	try {
		return await use({
			projects,
			context
		});
	} finally {
		await closeIfOpened(opened.projects).finally(() => closeIfOpened(opened.host));
	}
}
function withContext(options, use) {
	return withLazyContext(options, async ({ context }) => use(await context()));
}
function askingFirst(projects, { allowSetupHosts, consent }) {
	const asked = new Map();
	const prepare = async (request, ...rest) => {
		const hosts = request.project?.setup ? request.project.network : [];
		if (!asked.has(hosts.join())) asked.set(hosts.join(), allowSetupHosts?.(hosts, consent));
		await asked.get(hosts.join());
		return projects.prepare(request, ...rest);
	};
	return {
		...projects,
		prepare
	};
}
async function closeIfOpened(opening) {
	await (await opening?.catch(() => void 0))?.close();
}
// src/ecosystems/folder.ts
const DAY_MS = 864e5;
const NOT_THE_LIBRARY = /(^|\/)(\.[^/]*|tests?|testing|testdata|fixtures|docs?|examples?|samples?|bench(marks?)?|scripts|tools|_?vendor|third[_-]party|node_modules)\//i;
var Folder = class Folder {
	files;
	path;
	paths;
	#all;
	constructor(files, path) {
		this.files = files;
		this.path = path;
		const prefix = path === "." ? "" : `${path}/`;
		this.paths = files.paths.filter((one) => one.startsWith(prefix)).map((one) => one.slice(prefix.length));
		this.#all = new Set(this.paths);
	}
	get asOf() {
		return new Date((Date.parse(this.files.date) || Date.now()) + DAY_MS).toISOString().slice(0, 10);
	}
	has(name) {
		return this.#all.has(name);
	}
	async read(name) {
		return ((this.has(name) ? await this.files.read(this.fromTop(name)) : void 0) ?? "").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
	}
	async readToml(name, schema) {
		const [text, { parse }] = await Promise.all([this.read(name), Promise.resolve().then(() => require("./lib-smol-toml.js")).then((n) => n.dist_exports)]);
		return require_core.orNothing(() => schema.parse(parse(text)));
	}
	at(name) {
		return new Folder(this.files, this.fromTop(name));
	}
	upward() {
		return this.path === "." ? [this] : [this, ...this.at("..").upward()];
	}
	async readNearest(...names) {
		for (const folder of this.upward()) for (const name of names) if (folder.has(name)) return folder.read(name);
		return "";
	}
	fromTop(name) {
		return node_path.posix.join(this.path, name);
	}
	to(other) {
		return node_path.posix.relative(`/${this.path}`, `/${other.path}`) || ".";
	}
};
function isOfLibrary(path) {
	return !NOT_THE_LIBRARY.test(path);
}
// src/execute/record-setups.ts
async function recordSetups(request, { projects }) {
	const { project } = request;
	if (project?.setup !== "auto" || !projects) return request;
	const { planSetup } = await Promise.resolve().then(() => require("./project-setup-plan.js"));
	const variants = [];
	for (const variant of request.variants) {
		const { setup } = await planSetup(new Folder(await projects.tree(variant.commit, request), project.path));
		variants.push({
			...variant,
			setup
		});
	}
	return {
		...request,
		variants
	};
}
// src/execute/execute.ts
function execute(given, context, options = {}) {
	return scoped(async (scope) => {
		const request = await recordSetups(given, context);
		const reuse = options.reuse ?? scope.hold(new Reuse());
		const runs = [];
		for await (const run of runsOf(request, context, {
			...options,
			reuse
		})) runs.push(run);
		return receiptOf(request, runs, context);
	});
}
async function* runsOf(request, context, options) {
	for (const variant of request.variants) await toolsFor(request, variant, context);
	for (const [index, variant] of request.variants.entries()) {
		const outFolder = options.outFolder && folderOfRun(options.outFolder, index, request.variants.length);
		yield await runVariant(request, variant, context, {
			...options,
			outFolder
		});
	}
}
async function discardRuns({ variants }, runs, { outFolder }) {
	if (!outFolder) return;
	for (const [index, run] of runs.entries()) await removeResults(folderOfRun(outFolder, index, variants.length), [run]);
}
function receiptOf(request, runs, { host }) {
	return {
		format: 1,
		request,
		requestSha256: canonicalSha256(request),
		runs,
		machine: host.machine
	};
}
// src/flow/repairs/claimed.ts
const SAYS_MISSING = /not defined|undefined:|undeclared|not (?:been )?declared|not a (?:member|function)|name a type|cannot find|not found|No module|not supported resolving/i;
const SAYS_SYNTAX = /\b(?:Syntax|Indentation|Tab)Error\b/;
const NAME = /[\w$]+/g;
const SUBJECT = /[‘'"`]([^‘’'"`\s]+)[’'"`]|([\w$]+) is not |undefined: (\S+)/g;
function claimedNames(reading) {
	return reportedLines(reading).filter((line) => SAYS_MISSING.test(line)).flatMap((line) => [...line.matchAll(SUBJECT)].flatMap(([, ...groups]) => groups.join("").match(NAME)?.at(-1) ?? []));
}
function isClaimed({ kind, name = "" }, reading) {
	if (kind === "syntax") return reportedLines(reading).some((line) => SAYS_SYNTAX.test(line));
	return claimedNames(reading).includes(name.match(NAME)?.at(-1) ?? "");
}
function reportedLines({ claims }) {
	return claims.filter(({ stance }) => stance === "actual").flatMap(({ text }) => text.split("\n").map((line) => line.slice(0, 500)));
}
// src/flow/repairs/snippet.ts
function codeOf({ files }, { file }) {
	return files.find(({ path }) => path === file)?.text ?? "";
}
function withRepairs(resolved, added, changes = {}) {
	const all = [...resolved.request.repairs ?? [], ...added];
	const repairs = [...new Map(all.map((repair) => [JSON.stringify(repair), repair])).values()];
	return {
		...resolved,
		request: {
			...resolved.request,
			...changes,
			repairs
		}
	};
}
function rewritten(resolved, kind, rewrite) {
	const repairs = [];
	const files = resolved.request.files.map((file) => {
		const step = resolved.request.steps.find((one) => one.file === file.path);
		const text = step ? rewrite(file.text, step) : file.text;
		if (step && text !== file.text) repairs.push({
			kind,
			language: step.language
		});
		return {
			...file,
			text
		};
	});
	return repairs.length > 0 ? withRepairs(resolved, repairs, { files }) : void 0;
}
// src/flow/repairs/statements.ts
const CONTINUES = /^(?:[\s#/*)\]}.]|$|(?:else|elif|except|finally|catch)\b)/;
const ASSIGNED = /^(?:(?:const|let|var) )?([[{(]?[\w$, ]+[\]})]?) ?(?::[^=]+)?=(?![=>])/;
const CALLABLE = /^(?:@.*\n)*(?:async )?(?:def|class|function)\*? ([\w$]+)/;
const IMPORTED = /^(?:from \S+ )?import ([^'"]+)/;
const CHANGED = /^([\w$]+)(?:[.[][^=(]*=(?!=)|\.(?:add|append|push|set|insert|extend|update|use|register|fit)\w*\()/;
const WORD = /[\w$]+/g;
function topLevelStatements(code) {
	const lines = code.split("\n");
	const starts = [...lines.keys()].filter((at) => !CONTINUES.test(lines[at] ?? "") && !lines[at - 1]?.startsWith("@"));
	return starts.map((start, index) => {
		const text = lines.slice(start, starts[index + 1]).join("\n").trimEnd();
		const head = text.slice(0, 400);
		const [assigned, callable, imported] = [
			ASSIGNED,
			CALLABLE,
			IMPORTED
		].map((pattern) => pattern.exec(head)?.[1]);
		return {
			line: start + 1,
			text,
			words: new Set(text.replace(/(?:#|\/\/ ).*/g, "").match(WORD)),
			defines: (assigned ?? callable ?? imported)?.match(WORD)?.filter((word) => !/^(as|from)$/.test(word)) ?? [],
			changes: CHANGED.exec(head)?.[1],
			isAssignment: assigned !== void 0,
			isCallable: callable !== void 0
		};
	});
}
// src/flow/repairs/earlier-block.ts
const FAMILIES = [["python"], ["javascript", "typescript"]];
const FRAGMENT = /\b(?:self|this)\.|\.\.\.\s*(?:[,)\]}]|$)/;
const MAX_STATEMENTS$1 = 500;
const takeEarlierValues = (resolved, { errors }) => withDefinitions(resolved, errors, true);
const takeEarlierDefinitions = (resolved, { errors }) => withDefinitions(resolved, errors, false);
function withDefinitions(given, errors, valuesOnly) {
	let resolved = given;
	for (const { kind, name, step: index } of errors) {
		const step = resolved.request.steps[index];
		if (kind !== "name" || !name || !step) continue;
		const own = topLevelStatements(codeOf(resolved.request, step));
		const user = own.find(({ words }) => words.has(name));
		const known = own.filter(({ line }) => line < (user?.line ?? 0)).flatMap(({ defines }) => defines);
		const defines = (one) => one.defines.includes(name) && !(valuesOnly && one.isCallable);
		const block = blocksAbove(resolved, step).findLast(({ statements }) => statements.some(defines));
		if (!user || !block || known.includes(name)) continue;
		const needed = neededFor(name, block.statements, known);
		if (needed.some(({ text, isCallable }) => !isCallable && FRAGMENT.test(text))) continue;
		resolved = inserted(resolved, step.file, user.line, needed);
		resolved = withRepairs(resolved, [{
			kind: "earlier-block",
			language: step.language,
			name,
			block: block.number
		}]);
	}
	return resolved === given ? void 0 : resolved;
}
function blocksAbove({ request, reading, unusedCode }, step) {
	const family = FAMILIES.find((languages) => languages.includes(step.language)) ?? [];
	const ran = reading.blocks.flatMap(({ number, line, language = "", file }) => {
		const text = request.files.find(({ path }) => path === file)?.text;
		return text && file !== step.file && language !== "python" ? [{
			number,
			line,
			language,
			text
		}] : [];
	});
	return [...unusedCode, ...ran].filter(({ line, language }) => line < step.line && family.includes(language)).sort((a, b) => a.line - b.line).map(({ number, text }) => ({
		number,
		statements: topLevelStatements(text).slice(0, MAX_STATEMENTS$1)
	}));
}
function neededFor(name, statements, known) {
	const definable = new Set(statements.flatMap(({ defines }) => defines).filter((word) => !known.includes(word)));
	const names = new Set([name]);
	const taken = new Set();
	for (const wanted of names) for (const statement of statements.filter(({ defines, changes }) => defines.includes(wanted) || changes === wanted)) {
		taken.add(statement);
		for (const word of statement.words) if (definable.has(word)) names.add(word);
	}
	return statements.filter((statement) => taken.has(statement));
}
function inserted(resolved, file, at, statements) {
	const { request, reading } = resolved;
	const added = statements.flatMap(({ text }) => text.split("\n"));
	const moved = (line) => line < at ? line : line + added.length;
	const files = request.files.map((one) => one.path === file ? {
		...one,
		text: one.text.split("\n").toSpliced(at - 1, 0, ...added).join("\n")
	} : one);
	const steps = request.steps.map((step) => {
		if (step.file !== file) return step;
		const starts = step.statements?.flatMap((line) => line === at ? [at, moved(at)] : [moved(line)]);
		return {
			...step,
			statements: starts,
			values: step.values?.map(moved)
		};
	});
	const claims = reading.claims.map((claim) => claim.line && request.steps[claim.step ?? 0]?.file === file ? {
		...claim,
		line: moved(claim.line)
	} : claim);
	return {
		...resolved,
		request: {
			...request,
			files,
			steps
		},
		reading: {
			...reading,
			claims
		}
	};
}
// src/flow/repairs/echo.ts
function withEcho(request, runs) {
	const rows = languagesWith(request.languages);
	const wantsEcho = (step, index) => {
		const code = request.files.find(({ path }) => path === step.file)?.text ?? "";
		const isSilent = runs.every(({ steps }) => !steps[index]?.stdoutBytes) && runs.some((run) => endedQuietly(run, index));
		const showsValues = step.statements ?? step.echo ?? step.values ?? step.tests;
		return isSilent && !showsValues && !!findLanguage(step.language, rows)?.mayEcho?.(code);
	};
	const steps = request.steps.map((step, index) => wantsEcho(step, index) ? {
		...step,
		echo: true
	} : step);
	return steps.some((step, index) => step !== request.steps[index]) ? {
		...request,
		steps
	} : void 0;
}
function endedQuietly({ steps, stderr }, index) {
	const step = steps[index];
	return step?.status === "ok" && (step.stderrBytes === 0 || /Warning: /.test(stderr.text ?? ""));
}
function sameResults(a, b) {
	const results = (runs) => JSON.stringify(runs.map(({ status, stdout, stderr, files }) => [
		status,
		stdout.sha256,
		stderr.sha256,
		files
	]));
	return results(a) === results(b);
}
// src/ecosystems/paths.ts
const SHARE = "/sandbox/project";
const TREE = `${SHARE}/repo`;
const SETUP_HOME = `${SHARE}/home`;
const VENV = `${SHARE}/venv`;
const FAILED_BUILD = "failed-build.log";
const PACKAGES = "/sandbox/packages";
// src/flow/repairs/learn.ts
const INPUT_FILE = "input.json";
const MAX_STATEMENTS = 50;
const LEAST_LIMITS = {
	timeoutMs: 6e4,
	memoryBytes: 2 ** 30,
	outputBytes: 2 ** 20,
	diskBytes: 2 ** 26,
	processes: 64
};
const learnedSchema = object({
	name: string().regex(/^[\w$@][\w$@/.-]{0,199}$/),
	text: string().max(500),
	package: string().regex(/^(@\w[\w.-]{0,99}\/)?\w[\w.-]{0,99}$/).optional()
});
async function learn(request, lesson, context) {
	const learner = await findLanguage(lesson.language, LANGUAGES$1)?.learner?.();
	if (!learner) return [];
	const question = questionOf(request, lesson);
	return (await learner.learn(question, probeFor(request, lesson, context))).filter((one) => learnedSchema.safeParse(one).success && learner.statement.test(one.text)).filter(({ name }) => !question.claimed.includes(name)).slice(0, MAX_STATEMENTS);
}
function questionOf(request, lesson) {
	const { language, run, missing = [], claimed = [], report = "", paths = [] } = lesson;
	const statements = request.steps.filter((step) => step.language === language).flatMap((step) => statementsOf$1({
		step,
		code: codeOf(request, step)
	}));
	const specs = Object.values(request.packages ?? {}).flat();
	return {
		language,
		pieces: [request.languages?.[language]?.prelude ?? "", ...statements.map(({ code }) => code)],
		packages: [...run.project?.names ?? [], ...specs.flatMap((spec) => /^@?[\w./-]+/.exec(spec) ?? [])],
		log: visibleText(run.stderr),
		tree: request.project && "/sandbox/project/repo",
		missing,
		claimed,
		report,
		paths
	};
}
function probeFor(snippet, { language, reuse }, context) {
	async function linesOf(run, args, assets = []) {
		const { files, steps, limits, variants, project, packages, languages } = snippet;
		const request = {
			files,
			steps: [{
				language,
				file: steps.find((step) => step.language === language)?.file ?? "",
				args,
				stdin: "",
				line: 1
			}],
			languages: { [language]: {
				prelude: languages?.[language]?.prelude,
				run
			} },
			limits: require_core.combineLimits(require_core.combineLimits(limits, LEAST_LIMITS, Math.max), context.settings.ceilings, Math.min),
			variants,
			project,
			packages
		};
		let stdout = "";
		const options = {
			reuse,
			collect: false,
			experiment: { assets }
		};
		await runVariant(request, variants[0] ?? {}, context, {
			...options,
			onPiece: (piece) => stdout += piece.stdout
		});
		return stdout.split("\n").filter(Boolean);
	}
	return {
		async program(command, files, input) {
			const assets = [...files, {
				path: INPUT_FILE,
				text: JSON.stringify(input)
			}].map(({ path, text }) => asset(`learn/${path}`, text));
			return (await linesOf([command], [files[0].path, INPUT_FILE].map((path) => `${LIB}/learn/${path}`), assets)).flatMap((line) => learnedSchema.safeParse(require_core.orNothing(() => JSON.parse(line))).data ?? []);
		},
		async script(text, args) {
			return (await linesOf([
				"sh",
				"-c",
				text,
				"sh"
			], [snippet.project ? TREE : "", ...args])).map((line) => line.split(" "));
		}
	};
}
// src/flow/repairs/extension.ts
const SUBPATH = /(?<=\b(?:from|import)\s{0,9}\(?['"])(?:@[\w.-]+\/)?\w[\w.-]*\/[\w./-]+(?=['"])/g;
const NEEDS_ENDING = /\bERR_(?:MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT)\b/;
const completePaths = async (resolved, { run, first, errors, context, reuse }) => {
	const { request } = resolved;
	const language = errors.find(({ kind }) => kind === "export" || kind === "package")?.language;
	const paths = request.steps.flatMap((step) => codeOf(request, step).match(SUBPATH) ?? []);
	if (!language || paths.length === 0 || !NEEDS_ENDING.test(run.stderr.text ?? "")) return void 0;
	const learned = await learn(request, {
		language,
		run: first,
		reuse,
		paths
	}, context);
	const endings = new Map(learned.map(({ name, text }) => [name, /(\/index)?\.m?js(?='$)/.exec(text)?.[0]]));
	return rewritten(resolved, "extension", (code) => code.replace(SUBPATH, (path) => path + (endings.get(path) ?? "")));
};
// src/flow/repairs/imports.ts
const NO_METHOD = /\.([\w$]+) is not a function/;
const supplyImports = async (resolved, failure) => {
	const { request, reading, text: report } = resolved;
	const { first, context, reuse } = failure;
	const added = [];
	for (const [language, missing] of missingByLanguage(resolved, failure)) {
		const lesson = {
			language,
			run: first,
			reuse,
			missing,
			report,
			claimed: claimedNames(reading)
		};
		for (const learned of await learn(request, lesson, context)) if (![...request.repairs ?? [], ...added].some(({ text }) => text === learned.text)) added.push({
			kind: "import",
			language,
			...learned
		});
	}
	return added.length > 0 ? withRepairs(resolved, added) : void 0;
};
function missingByLanguage(resolved, { first, errors }) {
	const { request } = resolved;
	const imports = request.repairs?.filter(({ kind }) => kind === "import") ?? [];
	const unmet = errors.filter(({ kind, name }) => kind === "name" && !imports.some((one) => one.name === name));
	const isUnbuilt = ({ status, language = "" }) => status === "compile-error" && !!findLanguage(language, LANGUAGES$1)?.isCompiled;
	const mayNeedPlugin = (part) => !!first.project && imports.length === 0 && lacksMethod(part, resolved);
	const parts = partsOf$2(first, request).filter((part) => isUnbuilt(part) || mayNeedPlugin(part));
	const languages = [...unmet, ...parts].flatMap(({ language }) => language ?? []);
	const namesIn = (language) => unmet.flatMap((error) => error.language === language ? error.name ?? [] : []);
	return new Map(languages.map((language) => [language, namesIn(language)]));
}
function lacksMethod(part, { request, reading }) {
	const name = NO_METHOD.exec(part.error?.message ?? "")?.[1];
	return name !== void 0 && originOf(part, request).isInSnippet && !claimedNames(reading).includes(name);
}
// src/languages/main-function.ts
const COMMENT_OR_STRING$1 = /\/\/.*|\/\*[^]*?(?:\*\/|$)|R"(\w{0,16})\([^]*?(?:\)\1"|$)|`[^`]*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\[^'\n]{1,9}|\\?.)'/g;
const C_FUNCTION = /^(?!(?:if|for|while|switch|else|do|try|catch)\b)[^=({;]+\([^{;]*\)[^{;=]*\{/;
const C_FILE_SCOPE = /^(?:#\s*(?:include|endif)|template\b|namespace\b|extern\b|(?:class|struct|enum|union)\b[^=;(]*\{)/;
const GO_FUNCTION = /^func\s*(?:\w|\([^)]*\)\s*\w+\s*\()/;
const C = {
	ends: /[;}]$|^#.*[^\\]$/,
	isFileScope: (text) => C_FILE_SCOPE.test(text) || text.endsWith("}") && C_FUNCTION.test(text.slice(0, 500)),
	opening: "int main() { ",
	closing: () => ";}"
};
const GRAMMARS = {
	c: C,
	cpp: C,
	go: {
		ends: /[^,.+|&]$/,
		isFileScope: (text) => /^(?:package|import|type)\b/.test(text) || GO_FUNCTION.test(text),
		opening: "func main() { ",
		closing(statements) {
			const lists = statements.flatMap(({ text }) => /^(?:var )?(\w+(?:, ?\w+){0,9})(?: ?:=|(?<=^var .*) )/.exec(text.slice(0, 200))?.[1] ?? []);
			return `${[...new Set(lists.flatMap((list) => list.split(/, ?/)).filter((name) => name !== "_"))].map((name) => `_ = ${name}; `).join("")}}`;
		}
	}
};
function withMain(code, language, isAboutCompiling) {
	const grammar = Object.hasOwn(GRAMMARS, language) ? GRAMMARS[language] : void 0;
	if (!grammar) return code;
	const items = itemsOf(code, grammar);
	const statements = items.slice(items.findLastIndex(({ text }) => grammar.isFileScope(text)) + 1).filter(({ text }) => !/^[#;]/.test(text));
	if (statements.length === 0 && !isAboutCompiling) return code;
	const lines = code.trimEnd().split("\n");
	const start = statements[0]?.line ?? lines.length;
	return [
		...lines.slice(0, start),
		grammar.opening + lines.slice(start).join("\n"),
		grammar.closing(statements),
		""
	].join("\n");
}
function itemsOf(code, { ends }) {
	const bare = code.replace(COMMENT_OR_STRING$1, (text) => (text.startsWith("/") ? "" : "\"\"") + text.replace(/.+/g, ""));
	const items = [];
	let open;
	let depth = 0;
	for (const [line, text] of bare.split("\n").map((one) => one.trim()).entries()) {
		if (!text) continue;
		if (open) open.text += ` ${text}`;
		else items.push(open = {
			line,
			text
		});
		depth += text.split(/[({[]/).length - text.split(/[)}\]]/).length;
		if (depth <= 0 && ends.test(text)) open = void 0;
	}
	return items;
}
// src/flow/repairs/main.ts
const HAS_MAIN = /\bmain\s*\(|_MAIN\b|^[A-Z_]*TEST[A-Z_]*\s*\(/m;
const COMPILER_ERROR = /\d: (?:fatal )?error: |\berror C\d{4}\b|\.go:\d+:\d+: /;
function addMain(resolved) {
	const { request, reading } = resolved;
	const isAboutCompiling = reading.claims.some(({ text }) => COMPILER_ERROR.test(text));
	const isRun = (path) => request.steps.some(({ file }) => file === path);
	return rewritten(resolved, "main", (code, { language, tests }) => {
		const { prelude = "", compile, run } = request.languages?.[language] ?? {};
		return [
			code,
			prelude,
			...request.files.filter(({ path }) => !isRun(path)).map(({ text }) => text)
		].some((text) => HAS_MAIN.test(text)) || (tests ?? compile ?? run) ? code : withMain(code, language, isAboutCompiling);
	}) ?? resolved;
}
// src/flow/repairs/namespace.ts
const NOT_CALLABLE = /^([\w$]+)(?:\.([\w$]+))? is not a (?:function|constructor)/;
const NAMESPACE_IMPORT = /^import \* as ([\w$]+) from (['"])((?:@[\w.-]+\/)?\w[\w.-]*)/gm;
const importDefaults = (resolved, { first }) => {
	const message = first.steps.find(({ error }) => error)?.error?.message ?? "";
	const [, name = "", member = name] = NOT_CALLABLE.exec(message) ?? [];
	if (claimedNames(resolved.reading).includes(member)) return void 0;
	return rewritten(resolved, "namespace", (code) => {
		const from = [...code.matchAll(NAMESPACE_IMPORT)].find(([, local]) => local === name)?.[3];
		return code.replace(NAMESPACE_IMPORT, (whole, ...[, , source]) => source === from ? whole.replace("* as ", "") : whole);
	});
};
// src/languages/python/print.ts
const COMMENT_OR_STRING = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2?/g;
const PRINT_STATEMENT = /(?<=(?:^|[;:])[ \t]{0,80})print(?=[ \t]*(?:$|["'#]|>>)|[ \t]+[^\s(=.,)\]}])/gm;
function withPrintCalls(code) {
	const masked = code.replace(COMMENT_OR_STRING, (text) => (text.startsWith("#") ? "#" : "\"").repeat(text.length));
	let [text, done] = ["", 0];
	for (const { index } of masked.matchAll(PRINT_STATEMENT)) {
		if (index < done) continue;
		const start = index + 5;
		const values = code.slice(start, endOfStatement(masked, start)).trimEnd();
		text += `${code.slice(done, start)}(${asArguments(values.trimStart())})`;
		done = start + values.length;
	}
	return text + code.slice(done);
}
function endOfStatement(masked, start) {
	let [end, depth] = [start, 0];
	for (; end < masked.length; end++) {
		const character = masked.charAt(end);
		if ("([{".includes(character)) depth++;
		if (")]}".includes(character)) depth--;
		if (depth <= 0 && "#;\n".includes(character) && masked[end - 1] !== "\\") break;
	}
	return end;
}
function asArguments(statement) {
	const [redirection = "", file] = /^>> ?([\w.]+),? */.exec(statement) ?? [];
	const values = statement.slice(redirection.length);
	return [values.endsWith(",") ? `${values} end=' '` : values, file && `file=${file}`].filter(Boolean).join(", ");
}
// src/flow/repairs/print.ts
const callPrint = (resolved, { errors }) => {
	if (resolved.request.variants.some(({ toolchain }) => toolchain?.version.startsWith("2")) || !errors.some(({ kind }) => kind === "syntax")) return void 0;
	return rewritten(resolved, "print", (code, { language }) => language === "python" ? withPrintCalls(code) : code);
};
// src/flow/repairs/redeclared.ts
const allowRedeclaring = (resolved, { run, errors }) => {
	const steps = errors.filter(({ kind, step }) => kind === "syntax" && run.steps[step]?.error?.message.endsWith("already been declared")).map(({ step }) => resolved.request.steps[step]);
	return rewritten(resolved, "redeclared", (code, step) => steps.includes(step) ? code.replace(/^(?:const|let) /gm, "var ") : code);
};
// src/flow/repairs/time-zone.ts
const OFFSET = /(?<=\d:\d\d(?:\.\d{1,9})?(?: GMT)?)([+-])(\d\d):?(\d\d)\b/g;
const SETS_A_ZONE = /["'`][A-Z][a-z]+\/[A-Z]|offset|zone|\btz\b/i;
const MAX_OFFSETS = 100;
function takeTimeZone(resolved) {
	const { request, reading } = resolved;
	const found = reading.claims.filter(({ stance, kind }) => stance === "actual" && kind !== "error").flatMap(({ text }) => [...text.matchAll(OFFSET)]).slice(0, MAX_OFFSETS);
	const code = request.files.map(({ text }) => text.replace(/(?:\/\/|#).*/g, "")).join("\n");
	if (request.timeZone !== void 0 || found.length === 0 || SETS_A_ZONE.test(code)) return resolved;
	const minutes = found.map(([, sign, hours, rest]) => Number(`${sign}1`) * (Number(hours) * 60 + Number(rest)));
	const timeZone = found.some(([offset]) => code.includes(offset)) ? void 0 : zoneWithOffsets(minutes);
	const language = request.steps[0]?.language ?? "";
	return timeZone ? withRepairs(resolved, [{
		kind: "time-zone",
		language,
		name: timeZone
	}], { timeZone }) : resolved;
}
// src/flow/repairs/values.ts
const LANGUAGES = [
	"python",
	"javascript",
	"typescript"
];
function showValues(resolved) {
	const { request, reading, range } = resolved;
	const isJudged = !!request.project && (reading.claims.length > 0 || request.variants.length > 1 || !!range);
	const repairs = [];
	const steps = request.steps.map((step, index) => {
		const claims = reading.claims.filter((claim) => (claim.step ?? index) === index && isAboutValue(claim));
		const isProgram = LANGUAGES.includes(step.language) && !step.statements && !step.tests;
		const hasOwnCommand = request.languages?.[step.language]?.run !== void 0;
		if (!isProgram || hasOwnCommand || step.values || !(isJudged || claims.length > 0)) return step;
		repairs.push({
			kind: "values",
			language: step.language
		});
		const lines = [...claims.flatMap(({ line }) => line ?? []), ...lastAssignment(codeOf(request, step))];
		return {
			...step,
			values: [...new Set(lines)].sort((a, b) => a - b)
		};
	});
	return repairs.length > 0 ? withRepairs(resolved, repairs, { steps }) : resolved;
}
function isAboutValue({ kind, line, unsure }) {
	return unsure !== "value" && (kind === "value" || line !== void 0);
}
function lastAssignment(code) {
	const last = topLevelStatements(code).at(-1);
	return last?.isAssignment ? [last.line] : [];
}
// src/flow/repairs/repairs.ts
const REPAIRERS = [
	callPrint,
	allowRedeclaring,
	completePaths,
	importDefaults,
	takeEarlierValues,
	supplyImports,
	takeEarlierDefinitions
];
const MAX_ROUNDS = 5;
function runRepaired(given, context, options = {}) {
	return scoped(async (scope) => {
		const shared = {
			...options,
			reuse: scope.hold(new Reuse())
		};
		const asked = {
			...given,
			request: await recordSetups(given.request, context)
		};
		const start = given.options.noRepair ? asked : showValues(addMain(takeTimeZone(asked)));
		const runsOnce = Boolean(given.options.noRepair ?? given.request.network ?? given.request.credentials);
		const { resolved, runs } = await runAndRepair(start, runsOnce ? 0 : MAX_ROUNDS, context, shared);
		const receipt = {
			...receiptOf(resolved.request, runs, context),
			reading: withoutRemarks(resolved, runs)
		};
		const echoing = !runsOnce && withEcho(resolved.request, runs);
		if (!echoing) return receipt;
		await discardRuns(resolved.request, runs, options);
		const echoed = await execute(echoing, context, shared);
		return sameResults(runs, echoed.runs) ? receipt : {
			...receipt,
			...echoed
		};
	});
}
function withoutRemarks(resolved, runs) {
	const { reading } = resolved;
	const claims = reading.claims.filter(({ unsure }) => unsure !== "value");
	return claims.length < reading.claims.length && runs.some((run) => answerOfRun(run, resolved).fault) ? reading : {
		...reading,
		claims
	};
}
async function runAndRepair(resolved, roundsLeft, context, options) {
	const runs = [];
	const tried = new Set();
	for await (const run of runsOf(resolved.request, context, options)) {
		runs.push(run);
		const [first = run] = runs;
		if (roundsLeft === 0 || first.status === "ok") continue;
		const errors = ownErrorsOf(resolved.request, run).filter((error) => !isClaimed(error, resolved.reading));
		if (tried.has(JSON.stringify(errors))) continue;
		tried.add(JSON.stringify(errors));
		const repaired = await firstRepair(resolved, {
			run,
			first,
			errors,
			context,
			reuse: options.reuse
		});
		if (!repaired) continue;
		await discardRuns(resolved.request, runs, options);
		return runAndRepair(repaired, roundsLeft - 1, context, options);
	}
	return {
		resolved,
		runs
	};
}
async function firstRepair(resolved, failure) {
	for (const repairer of REPAIRERS) {
		const repaired = await repairer(resolved, failure);
		if (repaired) return repaired;
	}
}
// src/flow/results.ts
const RECEIPT = "receipt.json";
const RESULT_NAME = /^(?:receipt\.json|stdout|stderr|files|run-\d+)$/;
const DRAFT_NAME = /^\.echo-sandbox-draft-(\d+)-/;
function receiptJson(receipt) {
	return `${JSON.stringify(receipt, null, 2)}\n`;
}
function writeReceipt(folder, receipt) {
	node_fs.mkdirSync(folder, { recursive: true });
	node_fs.writeFileSync((0, node_path.join)(folder, RECEIPT), receiptJson(receipt));
}
function checkReplaceable(path, flag, isOurs) {
	if (!require_core.orNothing(() => node_fs.lstatSync(path))) return;
	const stats = require_core.orNothing(() => node_fs.statSync(path));
	if (stats && !stats.isDirectory() && stats.size === 0) return;
	if (!require_core.orNothing(() => isOurs(node_fs.readFileSync(path, "utf8")))) throw notOurs(flag, path);
}
async function withResultsFolder(folder, use) {
	if (!folder) return use();
	await earlierResults(folder);
	const draft = openDraft(folder);
	try {
		return await use(draft);
	} finally {
		if (node_fs.existsSync((0, node_path.join)(draft, RECEIPT))) await moveIntoPlace(draft, folder);
		node_fs.rmSync(draft, {
			recursive: true,
			force: true
		});
	}
}
function notOurs(flag, path) {
	return new require_core.NoticeError("bad-option", `\`${flag}\` would overwrite ${require_core.quoted(path)}, which echo-sandbox did not write or which has changed since. Move it, or name another place.`);
}
async function earlierResults(folder) {
	const names = (require_core.orNothing(() => node_fs.readdirSync(folder)) ?? []).filter((name) => RESULT_NAME.test(name));
	const recorded = names.includes(RECEIPT) ? recordedFiles(folder) : new Set();
	const check = async (path) => {
		const stats = node_fs.lstatSync(path);
		if (stats.isDirectory()) for (const name of node_fs.readdirSync(path)) await check((0, node_path.join)(path, name));
		else if (!stats.isFile() || !recorded.has(`${await sha256Of(path)} ${path}`)) throw notOurs("--out", path);
	};
	const outputs = names.filter((name) => name !== RECEIPT);
	for (const name of outputs) await check((0, node_path.join)(folder, name));
	return outputs;
}
function recordedFiles(folder) {
	try {
		const { runs, witness, requestSha256 } = JSON.parse(node_fs.readFileSync((0, node_path.join)(folder, RECEIPT), "utf8"));
		const listed = [runs, witness?.runs ?? []].flatMap((list) => list.flatMap(({ stdout, stderr, files }, index) => [
			{
				...stdout,
				path: "stdout"
			},
			{
				...stderr,
				path: "stderr"
			},
			...files.map(({ path, sha256 }) => ({
				path: `files/${path}`,
				sha256
			}))
		].map(({ path, sha256 }) => `${sha256} ${(0, node_path.join)(folderOfRun(folder, index, runs.length), path)}`)));
		if (requestSha256) return new Set(listed);
	} catch {}
	throw notOurs("--out", (0, node_path.join)(folder, RECEIPT));
}
async function sha256Of(path) {
	const hash = (0, node_crypto.createHash)("sha256");
	await (0, node_stream_promises.pipeline)(node_fs.createReadStream(path), hash);
	return hash.digest("hex");
}
function openDraft(folder) {
	try {
		node_fs.mkdirSync(folder, { recursive: true });
		if (node_fs.realpathSync(folder).split(node_path.sep).includes(".git")) throw new Error("it is inside .git");
		for (const name of node_fs.readdirSync(folder)) {
			const pid = DRAFT_NAME.exec(name)?.[1];
			if (pid && !node_fs.existsSync(`/proc/${pid}`) && !node_fs.existsSync((0, node_path.join)(folder, name, RECEIPT))) node_fs.rmSync((0, node_path.join)(folder, name), {
				recursive: true,
				force: true
			});
		}
		return node_fs.mkdtempSync((0, node_path.join)(folder, `.echo-sandbox-draft-${process.pid}-`));
	} catch (cause) {
		const message = `Results cannot be written to ${require_core.quoted(folder)}: ${require_core.quoted(require_core.messageOf(cause))}. Name another folder.`;
		throw new require_core.NoticeError("bad-input", message, { cause });
	}
}
async function moveIntoPlace(draft, folder) {
	const earlier = await earlierResults(folder).catch((cause) => {
		throw new require_core.NoticeError("bad-option", `${require_core.messageOf(cause)} This run's results are in ${require_core.quoted(draft)}.`, { cause });
	});
	for (const name of earlier) node_fs.rmSync((0, node_path.join)(folder, name), { recursive: true });
	for (const name of new Set([RECEIPT, ...node_fs.readdirSync(draft)])) node_fs.renameSync((0, node_path.join)(draft, name), (0, node_path.join)(folder, name));
}
// src/flow/run-command.ts
var run_command_exports = require_rolldown_runtime.__exportAll({ runCommand: () => runCommand });
const BISECTION_RUNS = 3;
async function runCommand(input, options) {
	const { settings } = options;
	if (input.command.options.help) return { notice: help(settings) };
	try {
		return await withLazyContext(options, (lazy) => resolveAndRun(input, settings, lazy));
	} catch (error) {
		return { notice: require_core.toNotice(error) };
	}
}
function help({ limits, ceilings, languages }) {
	return {
		code: "help",
		limits,
		ceilings,
		languages: languagesWith(languages).map(({ name }) => name)
	};
}
async function resolveAndRun(input, settings, lazy) {
	const resolved = await resolve$3(input, {
		...input.lookups,
		projects: lazy.projects
	}, settings);
	const { request, reading, options } = resolved;
	if (options.dryRun) return { notice: {
		code: "dry-run",
		request,
		reading
	} };
	const ceilings = require_core.combineLimits(settings.ceilings, input.typed?.limits ?? {}, Math.max);
	const maxVariants = Math.max(settings.maxVariants, request.variants.length, BISECTION_RUNS);
	const context = {
		...await lazy.context(),
		settings: {
			...settings,
			ceilings,
			maxVariants
		}
	};
	const ran = {
		...await run(resolved, context, input),
		source: input.source,
		watch: options.watch
	};
	const receipt = withAnswer(input.witnessHere ? await witness(ran, context, { justRanHere: true }) : ran);
	if (input.outFolder) writeReceipt(input.outFolder, receipt);
	return { receipt };
}
async function run(resolved, context, { outFolder }) {
	const { range, request, options } = resolved;
	if (options.bisect === "auto") {
		const { bisectAuto } = await Promise.resolve().then(() => require("./bisect-auto.js")).then((n) => n.auto_exports);
		return bisectAuto(await runRepaired(resolved, context), resolved, context, { outFolder });
	}
	if (!range) return runRepaired(resolved, context, { outFolder });
	const { bisect } = await Promise.resolve().then(() => require("./bisect-bisect.js")).then((n) => n.bisect_exports);
	const variants = [range.good, range.bad].map((commit) => ({
		...request.variants[0],
		commit
	}));
	const ends = await runRepaired({
		...resolved,
		request: {
			...request,
			variants
		}
	}, context);
	return {
		...await bisect(ends, range, context, {
			outFolder,
			known: ends.runs
		}),
		reading: ends.reading
	};
}
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
// src/receipt/text-file.ts
function decodeText(bytes, name) {
	const encoding = getBOMEncoding(bytes) ?? "utf-8";
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch (cause) {
		const message = `${require_core.quoted(name)} is not ${encoding.slice(0, 6).toUpperCase()} text. Save it as UTF-8.`;
		throw new require_core.NoticeError("bad-input", message, { cause });
	}
}
function readTextFile(path, name = path) {
	let bytes;
	try {
		bytes = (0, node_fs.readFileSync)(path);
	} catch (cause) {
		throw unreadable(name, cause);
	}
	return decodeText(bytes, name);
}
function unreadable(name, cause) {
	return new require_core.NoticeError("bad-input", `${require_core.quoted(name)} cannot be read: ${require_core.reasonOf(cause)}. Check the path.`, { cause });
}
function encodeLike(original, text) {
	const encoding = getBOMEncoding(original);
	if (!encoding) return Buffer.from(text);
	const bytes = Buffer.from(`\uFEFF${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
	return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
// src/render/format/to-terminal.ts
const [BOLD, DIM, RED, GREEN, YELLOW, CYAN] = [
	"1",
	"2",
	"31",
	"32",
	"33",
	"36"
];
const TONES = {
	good: `${BOLD};${GREEN}`,
	bad: `${BOLD};${RED}`,
	warning: `${BOLD};${YELLOW}`,
	neutral: BOLD
};
const DIFF_COLOURS = {
	"-": RED,
	"+": GREEN,
	"@": CYAN
};
const SPAN_CHARS = 4e3;
function toTerminal(blocks, style) {
	return require_core.withoutLogCommands(sequence(blocks, style));
}
function sequence(blocks, style) {
	const gap = (index) => blocks[index - 1] && blocks[index - 1]?.kind !== "paragraph" ? "\n" : "";
	return blocks.map((block, index) => `${gap(index)}${write(block, style)}\n`).join("");
}
function write(block, style) {
	switch (block.kind) {
		case "paragraph": return inline(block.line, style);
		case "listing": {
			const text = require_core.printable(block.text).replace(/\n$/, "");
			return block.language === "diff" ? text.replace(/^.+/gm, (row) => paint(row, DIFF_COLOURS[row[0] ?? ""], style)) : text;
		}
		case "list": return block.items.map((item) => `  - ${inline(item, style)}`).join("\n");
		case "table": return columns([block.head.map((title) => [title]), ...block.rows], style);
		case "fold": return `${paint(`${require_core.oneLine(plainText(block.title), SPAN_CHARS)}:`, DIM, style)}\n${sequence(block.blocks, style).slice(0, -1)}`;
	}
}
function columns(rows, style) {
	const width = (cell = []) => require_core.oneLine(plainText(cell), SPAN_CHARS).replace(/\p{Emoji_Presentation}/gu, "  ").length;
	const widths = (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, width(row[column])), 0));
	const written = rows.map((row) => {
		return `  ${row.map((cell, column) => inline(cell, style, true) + " ".repeat((widths[column] ?? 0) - width(cell))).join("  ")}`.trimEnd();
	});
	return [paint(written[0] ?? "", DIM, style), ...written.slice(1)].join("\n");
}
function inline(spans, style, bare = false) {
	const written = (span) => {
		if (typeof span === "string") return require_core.oneLine(span, SPAN_CHARS);
		const text = require_core.oneLine(span.text, SPAN_CHARS);
		if (span.kind === "strong") return paint(text, TONES[span.tone ?? "neutral"], style);
		if (span.kind === "link" || span.bare || bare) return text;
		return style.colour ? paint(text, CYAN, style) : `\`${text}\``;
	};
	return merged(spans).map(written).join("");
}
function paint(text, codes, { colour }) {
	return colour && codes ? `\x1b[${codes}m${text}\x1b[0m` : text;
}
// src/project/git/command.ts
const SAFE_CONFIG = [
	["core.hooksPath", "/dev/null"],
	["core.fsmonitor", "false"],
	["gc.auto", "0"],
	["maintenance.auto", "false"],
	["fetch.recurseSubmodules", "false"],
	["protocol.ext.allow", "never"],
	["safe.bareRepository", "explicit"]
];
const NO_FETCH = {
	GIT_NO_LAZY_FETCH: "1",
	GIT_ALLOW_PROTOCOL: "none"
};
const STDOUT_BYTES = 67108864;
const STDERR_CHARS = 16384;
const KEPT_GIT_VARIABLE = /^GIT_(SSL_|PROXY_|SSH|EXEC_PATH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/;
const FILTERS = [
	"config",
	"-z",
	"--name-only",
	"--get-regexp",
	String.raw`^filter\..*\.(clean|process|required)$`
];
function gitIn(folder, hostEnv, config = []) {
	const isJobs = hostEnv.GITHUB_WORKSPACE && isWithin((0, node_path.resolve)(folder), (0, node_path.resolve)(hostEnv.GITHUB_WORKSPACE));
	return gitWith(["-C", folder], hostEnv, isJobs ? [["safe.directory", "*"], ...config] : config);
}
function gitAt(gitFolder, hostEnv) {
	return gitWith([
		"-C",
		gitFolder,
		"--git-dir=.",
		"--work-tree=."
	], hostEnv, []);
}
async function gitWithoutFilters(folder, hostEnv) {
	return gitIn(folder, hostEnv, (await gitIn(folder, hostEnv).attempt(FILTERS)).stdout.toString().split("\0").filter(Boolean).map((key) => [key, ""]));
}
function gitWith(place, hostEnv, config) {
	const env = environment(hostEnv, [...SAFE_CONFIG, ...config]);
	const attempt = (args, options = {}) => start([...place, ...args], env, options);
	const split = (separator) => async (args, input) => {
		const { ok, stdout, stderr } = await attempt(args, { input });
		if (ok) return stdout.toString().split(separator).filter(Boolean);
		throw new require_core.NoticeError("no-project", `Git cannot read the repository: ${require_core.quoted(complaint(stderr))}. Check that \`git status\` works in it.`);
	};
	return {
		attempt,
		lines: split("\n"),
		paths: split("\0")
	};
}
function complaint(stderr) {
	const lines = stderr.trim().split("\n");
	return (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1) ?? "").replace(/^(fatal|error): /, "");
}
function asLines(items) {
	return items.map((item) => `${item}\n`).join("");
}
function environment(hostEnv, config) {
	const kept = Object.entries(hostEnv).filter(([name]) => !name.startsWith("GIT_") || KEPT_GIT_VARIABLE.test(name));
	const pairs = config.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${index}`, key], [`GIT_CONFIG_VALUE_${index}`, value]]);
	return {
		...Object.fromEntries([...kept, ...pairs]),
		GIT_CONFIG_COUNT: String(config.length),
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0",
		GIT_NO_REPLACE_OBJECTS: "1",
		GIT_DEFAULT_REF_FORMAT: "files",
		LC_ALL: "C"
	};
}
function start(args, env, options) {
	const child = (0, node_child_process.spawn)("git", args, { env: options.mayFetch ? env : {
		...env,
		...NO_FETCH
	} });
	const stdout = [];
	const { write, maxBytes } = options.output ?? {
		write: (chunk) => stdout.push(chunk),
		maxBytes: STDOUT_BYTES
	};
	let [bytes, stderr] = [0, ""];
	let fault;
	child.stdout.on("data", (chunk) => {
		try {
			bytes += chunk.length;
			if (bytes > maxBytes) throw tooLarge(maxBytes, options.output !== void 0);
			write(chunk);
		} catch (error) {
			fault ??= error;
			child.kill("SIGKILL");
		}
	});
	child.stderr.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(0, STDERR_CHARS));
	child.stdin.on("error", () => void 0).end(options.input);
	return new Promise((done, reject) => {
		child.on("error", (cause) => {
			reject(new require_core.NoticeError("missing-toolchain", "A project needs `git`, which did not start. Install it.", { cause }));
		});
		child.on("close", (status) => fault ? reject(fault) : done({
			ok: status === 0,
			stdout: Buffer.concat(stdout),
			stderr
		}));
	});
}
function tooLarge(maxBytes, isFiles) {
	const size = require_core.SIZE.format(maxBytes);
	return new require_core.NoticeError("too-large", isFiles ? `The commit holds more than the ${size} that a setup may use. Raise \`project.limits.disk\`.` : `The commit's list of files or of ancestors is over ${size}, which is more than can be set up. Use another commit.`);
}
// src/flow/checkout.ts
const STATUS = [
	"status",
	"--porcelain=v2",
	"--branch",
	"--no-ahead-behind",
	"--ignore-submodules=dirty"
];
async function checkoutState(folder) {
	const root = require_core.checkoutRoot(folder);
	const status = root ? await statusOf(root).catch(() => "") : "";
	const commit = /^# branch\.oid ([0-9a-f]{40,64})$/m.exec(status)?.[1];
	return commit ? {
		commit,
		clean: !/^[^#\n]/m.test(status)
	} : {};
}
async function statusOf(root) {
	return (await (await gitWithoutFilters(root, process.env)).attempt(STATUS)).stdout.toString();
}
// src/flow/input.ts
async function readInput(path, maxBytes) {
	const chunks = [];
	let bytes = 0;
	try {
		for await (const chunk of path === "-" ? process.stdin : (0, node_fs.createReadStream)(path)) {
			bytes += chunk.length;
			if (bytes > maxBytes) return void 0;
			chunks.push(chunk);
		}
	} catch (cause) {
		throw unreadable(path, cause);
	}
	return decodeText(Buffer.concat(chunks), path);
}
// src/flow/repository.ts
async function describeCheckout(root, languages) {
	const git = gitIn(root, process.env);
	const [[url = ""], paths] = await Promise.all([git.lines([
		"config",
		"--get",
		"remote.origin.url"
	]).catch(() => []), git.paths(["ls-files", "-z"]).catch(() => [])]);
	const extensions = paths.map((path) => (0, node_path.extname)(path).toLowerCase());
	const [most] = languages.map(({ name, extensions: own }) => ({
		name,
		files: extensions.filter((one) => own.includes(one)).length
	})).filter(({ files }) => files > 0).sort((a, b) => b.files - a.files);
	return {
		checkoutName: /^(?:\w+:\/\/[^/]+\/|[^/]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1] ?? (0, node_path.basename)(root),
		repositoryLanguage: most?.name
	};
}
// src/flow/file.ts
const FILE_BYTES = 1048576;
const MARKDOWN = [
	".md",
	".markdown",
	".mdx",
	".mdown",
	".mkd",
	".txt"
];
const FENCE = /^[ \t>]*(```|~~~)|^\/run\b/im;
async function fileJob(path, settings, language) {
	const folder = path === "-" ? process.cwd() : (0, node_path.dirname)((0, node_path.resolve)(path));
	const [text, checkout] = await Promise.all([readInput(path, FILE_BYTES), checkoutState(folder)]);
	if (text === void 0) throw new require_core.NoticeError("too-large", `${require_core.quoted(path)} is too much code: the most is 1 MiB. Shorten it, or use \`exec --in\`.`);
	const name = path === "-" ? "" : (0, node_path.basename)(path);
	const isSource = isSourceFile(name, text, settings, language);
	const plain = {
		options: { limits: {} },
		args: [],
		passed: []
	};
	const file = name ? (0, node_path.relative)(require_core.checkoutRoot(folder) ?? folder, (0, node_path.resolve)(path)) : void 0;
	const project = settings.project && require_core.checkoutRoot(process.cwd());
	return {
		command: isSource ? plain : findCommand(text) ?? plain,
		text,
		sourceFile: isSource ? name : void 0,
		rights: "file",
		lookups: project && !isSource ? await describeCheckout(project, languagesWith(settings.languages)) : {},
		source: {
			file,
			...checkout
		}
	};
}
function isSourceFile(name, text, settings, language) {
	const extension = (0, node_path.extname)(name).toLowerCase();
	if (MARKDOWN.includes(extension)) return false;
	if (languagesWith(settings.languages).some((row) => row.extensions.includes(extension))) return true;
	return text.startsWith("#!") || !FENCE.test(text) && (language !== void 0 || extension !== "");
}
// src/render/terminal-notice.ts
function terminalNotice(notice, style) {
	return toTerminal(noticeText(notice, TERMINAL), style);
}
// src/cli/print.ts
var print_exports = require_rolldown_runtime.__exportAll({
	printNotice: () => printNotice,
	warn: () => warn
});
function styleFor(stream) {
	const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
	if (NO_COLOR) return { colour: false };
	return { colour: FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb" };
}
function print(text, stream = process.stdout) {
	require_core.eraseLine();
	const whole = text.endsWith("\n") ? text : `${text}\n`;
	const onError = (error) => failToWrite(stream, error);
	if (stream.listenerCount("error") === 0) stream.on("error", onError);
	try {
		if ((0, node_fs.fstatSync)(stream.fd).isFile()) (0, node_fs.writeFileSync)(stream.fd, whole);
		else stream.write(whole);
	} catch (error) {
		onError(error);
	}
}
function failToWrite(stream, { code, message }) {
	if (code === "EPIPE") return;
	process.once("exit", () => process.exitCode = 125);
	if (stream === process.stdout) warn(`The output could not be written (${message}). Free some space, or send it elsewhere.`);
}
function printNotice(notice) {
	const stream = "message" in notice ? process.stderr : process.stdout;
	print(terminalNotice(notice, styleFor(stream)), stream);
}
function warn(message) {
	print(`echo-sandbox: ${require_core.terminalSafe(message)}`, process.stderr);
}
function progress(message) {
	print(require_core.terminalSafe(message), process.stderr);
}
// src/cli/context.ts
async function cliContextOptions(parsed) {
	const folder = require_core.checkoutRoot(process.cwd());
	const settings = await require_core.loadSettings(require_core.lastValue(parsed, "config"));
	return {
		settings,
		repository: folder === void 0 ? void 0 : {
			folder,
			named: parsed.words
		},
		requireCgroup: false,
		consent: require_core.consentFrom(parsed),
		allowSetupHosts: (setupHosts, consent) => askForAccess({ setupHosts }, parsed, settings, consent),
		env: process.env,
		warn,
		progress,
		startActivity: require_core.startActivity
	};
}
async function askForAccess(access, parsed, settings, consent = require_core.consentFrom(parsed)) {
	if (require_core.lastValue(parsed, "config") || ![
		access.setupHosts,
		access.network,
		access.credentials
	].some((entries) => entries?.length)) return;
	await (await Promise.resolve().then(() => require("./cli-agreed-access.js"))).agreeToAccess(access, settings, consent);
}
// src/sandbox/workspace/git-folder.ts
const GIT_NAME = /^(\.git[. ]*|git~1)$/i;
function isGitFolder(path, adding = "") {
	const has = (name) => name.toLowerCase() === adding.toLowerCase() || require_core.orNothing(() => (0, node_fs.lstatSync)(require_core.pathIn(path, name))) !== void 0;
	return has("HEAD") && (has("commondir") || has("objects") && has("refs"));
}
function gitPartOf(path) {
	const names = path.split("/");
	return names.slice(0, names.findIndex((name) => GIT_NAME.test(name)) + 1).join("/") || void 0;
}
// src/render/terminal.ts
function terminalReceipt(receipt, style) {
	return toTerminal([...result(receipt, TERMINAL), ...installed(receipt).map(paragraph)], style);
}
function terminalVerdict(receipt, style) {
	return `\n${toTerminal(result(receipt, TERMINAL), style)}`;
}
function terminalRequest(request, reading, style) {
	return toTerminal([...describeRequest(request, reading, TERMINAL), ...passedOptions(reading)], style);
}
// src/cli/run.ts
var run_exports = require_rolldown_runtime.__exportAll({ main: () => main });
async function main(parsed) {
	const { file, words } = splitFile(parsed.words);
	const typed = require_core.toOptions(parsed);
	const usual = await cliContextOptions(parsed);
	const options = {
		...usual,
		repository: usual.repository && {
			...usual.repository,
			runsWorkTree: true
		}
	};
	const job = await fileJob(file, options.settings, typed.language);
	if (!typed.dryRun) await askForAccess(resolveAccess(typed, options.settings), parsed, options.settings);
	const passed = words.filter(isOption).map((option) => ({
		option,
		nearMiss: require_core.nearMiss(option, require_core.RUN_FLAGS)
	}));
	const command = {
		...job.command,
		args: [
			...job.command.args,
			...words,
			...parsed.rest
		],
		passed: [...job.command.passed, ...passed]
	};
	const witnessHere = !parsed.flags.has("no-witness");
	const result = await withResultsFolder(typed.dryRun ? void 0 : require_core.lastValue(parsed, "out"), (outFolder) => runCommand({
		...job,
		command,
		typed,
		outFolder,
		witnessHere
	}, options));
	const json = parsed.flags.has("json");
	if ("notice" in result) return showNotice(result.notice, json);
	const { receipt } = result;
	print(json ? receiptJson(receipt) : terminalReceipt(receipt, styleFor(process.stdout)));
	const last = receipt.runs.at(-1);
	return last ? require_core.exitStatus(last) : 125;
}
function isOption(word) {
	return /^--?[A-Za-z]/.test(word);
}
function splitFile([file, ...words]) {
	if (file === void 0) throw new require_core.NoticeError("bad-option", "`run` needs a file, as in `echo-sandbox run report.md`, or `-` for stdin.");
	if (!isOption(file)) return {
		file,
		words
	};
	const guess = require_core.nearMiss(file, require_core.RUN_FLAGS);
	const advice = guess ? `Did you mean \`${guess}\`?` : "The program's own options go after FILE.";
	throw new require_core.NoticeError("bad-option", `\`run\` has no option ${require_core.quoted(file)}. ${advice}`);
}
function showNotice(notice, json) {
	if (json && notice.code === "dry-run") print(JSON.stringify({ request: notice.request }, null, 2));
	else printNotice(notice);
	return "message" in notice ? 125 : 0;
}
// src/sandbox/workspace/out-folder.ts
var OutFolder = class {
	top;
	source;
	options;
	setAsideIn;
	enterable = new Set();
	constructor(top, source, options) {
		this.top = top;
		this.source = source;
		this.options = options;
	}
	async add(path, mode, fill) {
		if (node_fs.lstatSync(this.top, { throwIfNoEntry: false })?.isDirectory() === false) {
			const fault = `${require_core.quoted(this.top)} is a link or a file, so nothing is copied into it`;
			throw new require_core.NoticeError("bad-input", `${fault}. Remove it, or give another \`--out\`.`);
		}
		const reason = await this.place(this.top, path, mode, fill).catch(require_core.reasonOf);
		if (reason === void 0) return void 0;
		try {
			this.setAsideIn ??= require_core.asCaller(() => node_fs.mkdtempSync((0, node_path.join)(this.top, "set-aside-")));
			await this.place(this.setAsideIn, path, mode, fill);
			return reason;
		} catch (cause) {
			const fault = `${require_core.quoted(path)} could not be copied out: ${require_core.reasonOf(cause)}`;
			throw new require_core.NoticeError("bad-input", `${fault}. Free some space, or give another \`--out\`.`, { cause });
		}
	}
	async place(top, path, mode, fill) {
		const target = (0, node_path.join)(top, path);
		this.makeFolders(top, path);
		const existing = require_core.asCaller(() => this.replaceable(target));
		const draft = (0, node_path.join)((0, node_path.dirname)(target), `.echo-sandbox-${(0, node_crypto.randomUUID)()}`);
		const descriptor = require_core.asCaller(() => node_fs.openSync(draft, "wx", existing ? 384 : mode & 511 | 384));
		try {
			await fill(descriptor);
			require_core.asCaller(() => {
				if (existing) require_core.orNothing(() => node_fs.fchownSync(descriptor, existing.uid, existing.gid));
				if (existing) node_fs.fchmodSync(descriptor, existing.mode & 511);
				node_fs.renameSync(draft, target);
			});
		} finally {
			node_fs.closeSync(descriptor);
			require_core.asCaller(() => node_fs.rmSync(draft, { force: true }));
		}
	}
	makeFolders(top, path) {
		require_core.asCaller(() => node_fs.mkdirSync(top, { recursive: true }));
		let folder = "";
		for (const name of path.split("/").slice(0, -1)) {
			const at = (0, node_path.join)(top, folder += `/${name}`);
			if (this.enterable.has(at)) continue;
			const { mode } = node_fs.lstatSync(this.source + folder);
			require_core.asCaller(() => ensureFolder(at, mode & 511 | 448));
			this.enterable.add(at);
		}
	}
	replaceable(target) {
		checkOutsideGit(target);
		const stats = node_fs.lstatSync(target, { throwIfNoEntry: false });
		if (!stats) return void 0;
		if (!stats.isFile()) throw new Error("something else is in its place");
		if (this.options.wasCut) throw new Error("the run was cut short, so it may be incomplete");
		if (stats.ctimeMs > (this.options.startedAt ?? 1e400)) throw new Error("your own copy changed during the run");
		return stats;
	}
};
function ensureFolder(path, mode) {
	checkOutsideGit(path);
	const stats = node_fs.lstatSync(path, { throwIfNoEntry: false });
	if (!stats) node_fs.mkdirSync(path, mode);
	else if (!stats.isDirectory()) throw new Error("something else is in its place");
}
function checkOutsideGit(path) {
	if (isGitFolder((0, node_path.dirname)(path), (0, node_path.basename)(path))) throw new Error("it would go into git's own folder");
}
// src/sandbox/workspace/collect.ts
var collect_exports = require_rolldown_runtime.__exportAll({ collect: () => collect });
const MOST_FILES = 1e4;
const MOST_SKIPPED = 100;
const TEXT_BYTES = 4096;
const CHUNK_BYTES = 262144;
const IN_GIT_FOLDER = "git would run what it holds, so nothing is ever written into git's own folder";
async function collect(root, options) {
	const { unchanged = {}, toFolder, stamps, mostFiles = MOST_FILES } = options;
	const out = toFolder ? new OutFolder(toFolder, root, options) : void 0;
	const files = [];
	const reasons = new Map();
	let bytesLeft = options.mostBytes;
	for (const entry of require_core.walk(root)) {
		const { path } = entry;
		if ("reason" in entry) {
			if (stamps.get(path) !== entry.reason) reasons.set(path, entry.reason);
		} else if (stamps.get(path) === require_core.stampOf(entry.stats)) continue;
		else if (files.length >= mostFiles) reasons.set(path, `past the first ${mostFiles} files`);
		else if (entry.stats.size > bytesLeft) reasons.set(path, "its apparent size is past the disk limit");
		else {
			bytesLeft -= entry.stats.size;
			const file = await describeFile(root, path, entry.stats);
			if (unchanged[path] === file.sha256) continue;
			files.push(file);
			if (!out) continue;
			const gitFolder = gitFolderOf(root, path);
			const reason = gitFolder ? IN_GIT_FOLDER : await copyOut(root, path, entry.stats, out);
			if (reason) reasons.set(gitFolder ?? path, reason);
		}
	}
	const skipped = [...reasons].slice(0, MOST_SKIPPED).map(([path, reason]) => ({
		path,
		reason
	}));
	const unlisted = reasons.size - skipped.length;
	if (unlisted > 0) skipped.push({
		path: "…",
		reason: `${unlisted} more are not listed`
	});
	return {
		files: files.sort((a, b) => a.path < b.path ? -1 : 1),
		skipped,
		setAsideIn: out?.setAsideIn
	};
}
async function describeFile(root, path, stats) {
	const hash = (0, node_crypto.createHash)("sha256");
	let text;
	await eachChunk(`${root}/${path}`, stats, (chunk) => {
		hash.update(chunk);
		if (stats.size <= TEXT_BYTES && (0, node_buffer.isUtf8)(chunk) && !chunk.includes(0)) text = chunk.toString();
	});
	return {
		path,
		sha256: hash.digest("hex"),
		bytes: stats.size,
		...text === void 0 ? {} : { text }
	};
}
function gitFolderOf(root, path) {
	const folders = path.split("/").map((_, depth, names) => names.slice(0, depth).join("/") || ".");
	return gitPartOf(path) ?? folders.find((folder) => isGitFolder(`${root}/${folder}`));
}
function copyOut(root, path, stats, out) {
	return out.add(path, stats.mode, (to) => eachChunk(`${root}/${path}`, stats, (chunk) => (0, node_fs.writeFileSync)(to, chunk)));
}
async function eachChunk(path, stats, use) {
	const restore = require_core.unlock(path, stats, 256);
	const descriptor = (0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NOFOLLOW);
	restore();
	try {
		const buffer = Buffer.allocUnsafe(Math.min(stats.size, CHUNK_BYTES));
		for (let done = 0; done < stats.size; done += buffer.length) {
			if (done > 0) await new Promise(setImmediate);
			use(buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer)));
		}
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
Object.defineProperty(exports, "CAUSE_NAMES", {
	enumerable: true,
	get: function() {
		return CAUSE_NAMES;
	}
});
Object.defineProperty(exports, "Capture", {
	enumerable: true,
	get: function() {
		return Capture;
	}
});
Object.defineProperty(exports, "DIALECTS", {
	enumerable: true,
	get: function() {
		return DIALECTS;
	}
});
Object.defineProperty(exports, "Excerpt", {
	enumerable: true,
	get: function() {
		return Excerpt;
	}
});
Object.defineProperty(exports, "FAILED_BUILD", {
	enumerable: true,
	get: function() {
		return FAILED_BUILD;
	}
});
Object.defineProperty(exports, "Folder", {
	enumerable: true,
	get: function() {
		return Folder;
	}
});
Object.defineProperty(exports, "GIT_NAME", {
	enumerable: true,
	get: function() {
		return GIT_NAME;
	}
});
Object.defineProperty(exports, "LANGUAGES", {
	enumerable: true,
	get: function() {
		return LANGUAGES$1;
	}
});
Object.defineProperty(exports, "LIB", {
	enumerable: true,
	get: function() {
		return LIB;
	}
});
Object.defineProperty(exports, "PACKAGES", {
	enumerable: true,
	get: function() {
		return PACKAGES;
	}
});
Object.defineProperty(exports, "PINS", {
	enumerable: true,
	get: function() {
		return PINS;
	}
});
Object.defineProperty(exports, "REASONS", {
	enumerable: true,
	get: function() {
		return REASONS$1;
	}
});
Object.defineProperty(exports, "Reuse", {
	enumerable: true,
	get: function() {
		return Reuse;
	}
});
Object.defineProperty(exports, "SETUP_HOME", {
	enumerable: true,
	get: function() {
		return SETUP_HOME;
	}
});
Object.defineProperty(exports, "SHARE", {
	enumerable: true,
	get: function() {
		return SHARE;
	}
});
Object.defineProperty(exports, "TERMINAL", {
	enumerable: true,
	get: function() {
		return TERMINAL;
	}
});
Object.defineProperty(exports, "TREE", {
	enumerable: true,
	get: function() {
		return TREE;
	}
});
Object.defineProperty(exports, "VENV", {
	enumerable: true,
	get: function() {
		return VENV;
	}
});
Object.defineProperty(exports, "ZodNullable", {
	enumerable: true,
	get: function() {
		return ZodNullable;
	}
});
Object.defineProperty(exports, "ZodObject", {
	enumerable: true,
	get: function() {
		return ZodObject;
	}
});
Object.defineProperty(exports, "ZodOptional", {
	enumerable: true,
	get: function() {
		return ZodOptional;
	}
});
Object.defineProperty(exports, "ZodRecord", {
	enumerable: true,
	get: function() {
		return ZodRecord;
	}
});
Object.defineProperty(exports, "_enum", {
	enumerable: true,
	get: function() {
		return _enum;
	}
});
Object.defineProperty(exports, "admit", {
	enumerable: true,
	get: function() {
		return admit;
	}
});
Object.defineProperty(exports, "ancestors", {
	enumerable: true,
	get: function() {
		return ancestors;
	}
});
Object.defineProperty(exports, "answerLine", {
	enumerable: true,
	get: function() {
		return answerLine;
	}
});
Object.defineProperty(exports, "answerOf", {
	enumerable: true,
	get: function() {
		return answerOf;
	}
});
Object.defineProperty(exports, "answerOfRun", {
	enumerable: true,
	get: function() {
		return answerOfRun;
	}
});
Object.defineProperty(exports, "array", {
	enumerable: true,
	get: function() {
		return array;
	}
});
Object.defineProperty(exports, "asLines", {
	enumerable: true,
	get: function() {
		return asLines;
	}
});
Object.defineProperty(exports, "asWitnessed", {
	enumerable: true,
	get: function() {
		return asWitnessed;
	}
});
Object.defineProperty(exports, "askForAccess", {
	enumerable: true,
	get: function() {
		return askForAccess;
	}
});
Object.defineProperty(exports, "asksNothing", {
	enumerable: true,
	get: function() {
		return asksNothing;
	}
});
Object.defineProperty(exports, "assess", {
	enumerable: true,
	get: function() {
		return assess;
	}
});
Object.defineProperty(exports, "asset", {
	enumerable: true,
	get: function() {
		return asset;
	}
});
Object.defineProperty(exports, "authorityOf", {
	enumerable: true,
	get: function() {
		return authorityOf;
	}
});
Object.defineProperty(exports, "awaitsAndRequires", {
	enumerable: true,
	get: function() {
		return awaitsAndRequires;
	}
});
Object.defineProperty(exports, "boolean", {
	enumerable: true,
	get: function() {
		return boolean;
	}
});
Object.defineProperty(exports, "callsWithResults", {
	enumerable: true,
	get: function() {
		return callsWithResults;
	}
});
Object.defineProperty(exports, "canonicalSha256", {
	enumerable: true,
	get: function() {
		return canonicalSha256;
	}
});
Object.defineProperty(exports, "causeOf", {
	enumerable: true,
	get: function() {
		return causeOf;
	}
});
Object.defineProperty(exports, "causeSentence", {
	enumerable: true,
	get: function() {
		return causeSentence;
	}
});
Object.defineProperty(exports, "checkReplaceable", {
	enumerable: true,
	get: function() {
		return checkReplaceable;
	}
});
Object.defineProperty(exports, "checkSize", {
	enumerable: true,
	get: function() {
		return checkSize;
	}
});
Object.defineProperty(exports, "classifyLine", {
	enumerable: true,
	get: function() {
		return classifyLine;
	}
});
Object.defineProperty(exports, "classifyLines", {
	enumerable: true,
	get: function() {
		return classifyLines;
	}
});
Object.defineProperty(exports, "cliContextOptions", {
	enumerable: true,
	get: function() {
		return cliContextOptions;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "collect_exports", {
	enumerable: true,
	get: function() {
		return collect_exports;
	}
});
Object.defineProperty(exports, "complaint", {
	enumerable: true,
	get: function() {
		return complaint;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "customsUsed", {
	enumerable: true,
	get: function() {
		return customsUsed;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "descendants", {
	enumerable: true,
	get: function() {
		return descendants;
	}
});
Object.defineProperty(exports, "describeCheckout", {
	enumerable: true,
	get: function() {
		return describeCheckout;
	}
});
Object.defineProperty(exports, "describeEnding", {
	enumerable: true,
	get: function() {
		return describeEnding;
	}
});
Object.defineProperty(exports, "describeRequest", {
	enumerable: true,
	get: function() {
		return describeRequest;
	}
});
Object.defineProperty(exports, "details", {
	enumerable: true,
	get: function() {
		return details;
	}
});
Object.defineProperty(exports, "diffText", {
	enumerable: true,
	get: function() {
		return diffText;
	}
});
Object.defineProperty(exports, "differences", {
	enumerable: true,
	get: function() {
		return differences;
	}
});
Object.defineProperty(exports, "duration", {
	enumerable: true,
	get: function() {
		return duration;
	}
});
Object.defineProperty(exports, "encodeLike", {
	enumerable: true,
	get: function() {
		return encodeLike;
	}
});
Object.defineProperty(exports, "errorIn", {
	enumerable: true,
	get: function() {
		return errorIn;
	}
});
Object.defineProperty(exports, "exceptionIn", {
	enumerable: true,
	get: function() {
		return exceptionIn;
	}
});
Object.defineProperty(exports, "execute", {
	enumerable: true,
	get: function() {
		return execute;
	}
});
Object.defineProperty(exports, "failedBuilds", {
	enumerable: true,
	get: function() {
		return failedBuilds;
	}
});
Object.defineProperty(exports, "fileJob", {
	enumerable: true,
	get: function() {
		return fileJob;
	}
});
Object.defineProperty(exports, "findCommand", {
	enumerable: true,
	get: function() {
		return findCommand;
	}
});
Object.defineProperty(exports, "findLanguage", {
	enumerable: true,
	get: function() {
		return findLanguage;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "foldersFor", {
	enumerable: true,
	get: function() {
		return foldersFor;
	}
});
Object.defineProperty(exports, "gitAt", {
	enumerable: true,
	get: function() {
		return gitAt;
	}
});
Object.defineProperty(exports, "gitIn", {
	enumerable: true,
	get: function() {
		return gitIn;
	}
});
Object.defineProperty(exports, "gitPartOf", {
	enumerable: true,
	get: function() {
		return gitPartOf;
	}
});
Object.defineProperty(exports, "gitWithoutFilters", {
	enumerable: true,
	get: function() {
		return gitWithoutFilters;
	}
});
Object.defineProperty(exports, "guessLanguage", {
	enumerable: true,
	get: function() {
		return guessLanguage;
	}
});
Object.defineProperty(exports, "hasCommand", {
	enumerable: true,
	get: function() {
		return hasCommand;
	}
});
Object.defineProperty(exports, "hasTopLevelAwait", {
	enumerable: true,
	get: function() {
		return hasTopLevelAwait;
	}
});
Object.defineProperty(exports, "homeOf", {
	enumerable: true,
	get: function() {
		return homeOf;
	}
});
Object.defineProperty(exports, "hostOf", {
	enumerable: true,
	get: function() {
		return hostOf;
	}
});
Object.defineProperty(exports, "inSharedOrder", {
	enumerable: true,
	get: function() {
		return inSharedOrder;
	}
});
Object.defineProperty(exports, "indentOf", {
	enumerable: true,
	get: function() {
		return indentOf;
	}
});
Object.defineProperty(exports, "int", {
	enumerable: true,
	get: function() {
		return int;
	}
});
Object.defineProperty(exports, "isGitFolder", {
	enumerable: true,
	get: function() {
		return isGitFolder;
	}
});
Object.defineProperty(exports, "isMajor", {
	enumerable: true,
	get: function() {
		return isMajor;
	}
});
Object.defineProperty(exports, "isModule", {
	enumerable: true,
	get: function() {
		return isModule;
	}
});
Object.defineProperty(exports, "isOfLibrary", {
	enumerable: true,
	get: function() {
		return isOfLibrary;
	}
});
Object.defineProperty(exports, "isReason", {
	enumerable: true,
	get: function() {
		return isReason;
	}
});
Object.defineProperty(exports, "isTitle", {
	enumerable: true,
	get: function() {
		return isTitle$1;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "issueLink", {
	enumerable: true,
	get: function() {
		return issueLink;
	}
});
Object.defineProperty(exports, "joined", {
	enumerable: true,
	get: function() {
		return joined$1;
	}
});
Object.defineProperty(exports, "landingOf", {
	enumerable: true,
	get: function() {
		return landingOf;
	}
});
Object.defineProperty(exports, "languageNamed", {
	enumerable: true,
	get: function() {
		return languageNamed;
	}
});
Object.defineProperty(exports, "languageOfFile", {
	enumerable: true,
	get: function() {
		return languageOfFile;
	}
});
Object.defineProperty(exports, "languagesWith", {
	enumerable: true,
	get: function() {
		return languagesWith;
	}
});
Object.defineProperty(exports, "learn", {
	enumerable: true,
	get: function() {
		return learn;
	}
});
Object.defineProperty(exports, "line", {
	enumerable: true,
	get: function() {
		return line;
	}
});
Object.defineProperty(exports, "link", {
	enumerable: true,
	get: function() {
		return link;
	}
});
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "listing", {
	enumerable: true,
	get: function() {
		return listing;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
	}
});
Object.defineProperty(exports, "literalsAt", {
	enumerable: true,
	get: function() {
		return literalsAt;
	}
});
Object.defineProperty(exports, "looksLikeNumber", {
	enumerable: true,
	get: function() {
		return looksLikeNumber;
	}
});
Object.defineProperty(exports, "looseObject", {
	enumerable: true,
	get: function() {
		return looseObject;
	}
});
Object.defineProperty(exports, "merged", {
	enumerable: true,
	get: function() {
		return merged;
	}
});
Object.defineProperty(exports, "missesExpectation", {
	enumerable: true,
	get: function() {
		return missesExpectation;
	}
});
Object.defineProperty(exports, "namedCommit", {
	enumerable: true,
	get: function() {
		return namedCommit;
	}
});
Object.defineProperty(exports, "narrowed", {
	enumerable: true,
	get: function() {
		return narrowed;
	}
});
Object.defineProperty(exports, "nextProbe", {
	enumerable: true,
	get: function() {
		return nextProbe;
	}
});
Object.defineProperty(exports, "normalise", {
	enumerable: true,
	get: function() {
		return normalise;
	}
});
Object.defineProperty(exports, "noticeText", {
	enumerable: true,
	get: function() {
		return noticeText;
	}
});
Object.defineProperty(exports, "number", {
	enumerable: true,
	get: function() {
		return number;
	}
});
Object.defineProperty(exports, "object", {
	enumerable: true,
	get: function() {
		return object;
	}
});
Object.defineProperty(exports, "operand", {
	enumerable: true,
	get: function() {
		return operand;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "outlineOf", {
	enumerable: true,
	get: function() {
		return outlineOf;
	}
});
Object.defineProperty(exports, "ownErrorOf", {
	enumerable: true,
	get: function() {
		return ownErrorOf;
	}
});
Object.defineProperty(exports, "paragraph", {
	enumerable: true,
	get: function() {
		return paragraph;
	}
});
Object.defineProperty(exports, "parseBlocks", {
	enumerable: true,
	get: function() {
		return parseBlocks;
	}
});
Object.defineProperty(exports, "parseComments", {
	enumerable: true,
	get: function() {
		return parseComments;
	}
});
Object.defineProperty(exports, "parseInfo", {
	enumerable: true,
	get: function() {
		return parseInfo;
	}
});
Object.defineProperty(exports, "parsePieces", {
	enumerable: true,
	get: function() {
		return parsePieces;
	}
});
Object.defineProperty(exports, "parseRule", {
	enumerable: true,
	get: function() {
		return parseRule;
	}
});
Object.defineProperty(exports, "parseTranscript", {
	enumerable: true,
	get: function() {
		return parseTranscript;
	}
});
Object.defineProperty(exports, "permittedOptions", {
	enumerable: true,
	get: function() {
		return permittedOptions;
	}
});
Object.defineProperty(exports, "plainText", {
	enumerable: true,
	get: function() {
		return plainText;
	}
});
Object.defineProperty(exports, "portOf", {
	enumerable: true,
	get: function() {
		return portOf;
	}
});
Object.defineProperty(exports, "print", {
	enumerable: true,
	get: function() {
		return print;
	}
});
Object.defineProperty(exports, "print_exports", {
	enumerable: true,
	get: function() {
		return print_exports;
	}
});
Object.defineProperty(exports, "prose", {
	enumerable: true,
	get: function() {
		return prose;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote$1;
	}
});
Object.defineProperty(exports, "readBlocks", {
	enumerable: true,
	get: function() {
		return readBlocks;
	}
});
Object.defineProperty(exports, "readInput", {
	enumerable: true,
	get: function() {
		return readInput;
	}
});
Object.defineProperty(exports, "readTextFile", {
	enumerable: true,
	get: function() {
		return readTextFile;
	}
});
Object.defineProperty(exports, "realPath", {
	enumerable: true,
	get: function() {
		return realPath;
	}
});
Object.defineProperty(exports, "receiptJson", {
	enumerable: true,
	get: function() {
		return receiptJson;
	}
});
Object.defineProperty(exports, "receiptOf", {
	enumerable: true,
	get: function() {
		return receiptOf;
	}
});
Object.defineProperty(exports, "record", {
	enumerable: true,
	get: function() {
		return record;
	}
});
Object.defineProperty(exports, "reportOf", {
	enumerable: true,
	get: function() {
		return reportOf;
	}
});
Object.defineProperty(exports, "resolve", {
	enumerable: true,
	get: function() {
		return resolve$3;
	}
});
Object.defineProperty(exports, "resolveAccess", {
	enumerable: true,
	get: function() {
		return resolveAccess;
	}
});
Object.defineProperty(exports, "result", {
	enumerable: true,
	get: function() {
		return result;
	}
});
Object.defineProperty(exports, "rewritten", {
	enumerable: true,
	get: function() {
		return rewritten$1;
	}
});
Object.defineProperty(exports, "roleOf", {
	enumerable: true,
	get: function() {
		return roleOf$1;
	}
});
Object.defineProperty(exports, "runCommand", {
	enumerable: true,
	get: function() {
		return runCommand;
	}
});
Object.defineProperty(exports, "runRepaired", {
	enumerable: true,
	get: function() {
		return runRepaired;
	}
});
Object.defineProperty(exports, "runVariant", {
	enumerable: true,
	get: function() {
		return runVariant;
	}
});
Object.defineProperty(exports, "run_command_exports", {
	enumerable: true,
	get: function() {
		return run_command_exports;
	}
});
Object.defineProperty(exports, "run_exports", {
	enumerable: true,
	get: function() {
		return run_exports;
	}
});
Object.defineProperty(exports, "sameValue", {
	enumerable: true,
	get: function() {
		return sameValue;
	}
});
Object.defineProperty(exports, "sameWhenPrinted", {
	enumerable: true,
	get: function() {
		return sameWhenPrinted;
	}
});
Object.defineProperty(exports, "say", {
	enumerable: true,
	get: function() {
		return say;
	}
});
Object.defineProperty(exports, "scriptContinuation", {
	enumerable: true,
	get: function() {
		return scriptContinuation;
	}
});
Object.defineProperty(exports, "sentencesOf", {
	enumerable: true,
	get: function() {
		return sentencesOf;
	}
});
Object.defineProperty(exports, "series", {
	enumerable: true,
	get: function() {
		return series;
	}
});
Object.defineProperty(exports, "setupFailure", {
	enumerable: true,
	get: function() {
		return setupFailure$1;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "shortCommit", {
	enumerable: true,
	get: function() {
		return shortCommit;
	}
});
Object.defineProperty(exports, "shortenOutput", {
	enumerable: true,
	get: function() {
		return shortenOutput;
	}
});
Object.defineProperty(exports, "spansIn", {
	enumerable: true,
	get: function() {
		return spansIn$1;
	}
});
Object.defineProperty(exports, "split", {
	enumerable: true,
	get: function() {
		return split;
	}
});
Object.defineProperty(exports, "statementsOf", {
	enumerable: true,
	get: function() {
		return statementsOf$1;
	}
});
Object.defineProperty(exports, "statusTitle", {
	enumerable: true,
	get: function() {
		return statusTitle;
	}
});
Object.defineProperty(exports, "strictObject", {
	enumerable: true,
	get: function() {
		return strictObject;
	}
});
Object.defineProperty(exports, "string", {
	enumerable: true,
	get: function() {
		return string;
	}
});
Object.defineProperty(exports, "stringIn", {
	enumerable: true,
	get: function() {
		return stringIn;
	}
});
Object.defineProperty(exports, "strong", {
	enumerable: true,
	get: function() {
		return strong;
	}
});
Object.defineProperty(exports, "styleFor", {
	enumerable: true,
	get: function() {
		return styleFor;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
Object.defineProperty(exports, "terminalRequest", {
	enumerable: true,
	get: function() {
		return terminalRequest;
	}
});
Object.defineProperty(exports, "terminalVerdict", {
	enumerable: true,
	get: function() {
		return terminalVerdict;
	}
});
Object.defineProperty(exports, "toTerminal", {
	enumerable: true,
	get: function() {
		return toTerminal;
	}
});
Object.defineProperty(exports, "toolchainNames", {
	enumerable: true,
	get: function() {
		return toolchainNames;
	}
});
Object.defineProperty(exports, "toolchains_exports", {
	enumerable: true,
	get: function() {
		return toolchains_exports;
	}
});
Object.defineProperty(exports, "toolsFor", {
	enumerable: true,
	get: function() {
		return toolsFor;
	}
});
Object.defineProperty(exports, "tuple", {
	enumerable: true,
	get: function() {
		return tuple;
	}
});
Object.defineProperty(exports, "union", {
	enumerable: true,
	get: function() {
		return union;
	}
});
Object.defineProperty(exports, "unknown", {
	enumerable: true,
	get: function() {
		return unknown;
	}
});
Object.defineProperty(exports, "unknownLanguage", {
	enumerable: true,
	get: function() {
		return unknownLanguage;
	}
});
Object.defineProperty(exports, "unreadable", {
	enumerable: true,
	get: function() {
		return unreadable;
	}
});
Object.defineProperty(exports, "url", {
	enumerable: true,
	get: function() {
		return url;
	}
});
Object.defineProperty(exports, "valuesInComments", {
	enumerable: true,
	get: function() {
		return valuesInComments;
	}
});
Object.defineProperty(exports, "visibleText", {
	enumerable: true,
	get: function() {
		return visibleText;
	}
});
Object.defineProperty(exports, "warn", {
	enumerable: true,
	get: function() {
		return warn;
	}
});
Object.defineProperty(exports, "withAnswer", {
	enumerable: true,
	get: function() {
		return withAnswer;
	}
});
Object.defineProperty(exports, "withContext", {
	enumerable: true,
	get: function() {
		return withContext;
	}
});
Object.defineProperty(exports, "withHiddenMarked", {
	enumerable: true,
	get: function() {
		return withHiddenMarked;
	}
});
Object.defineProperty(exports, "withLazyContext", {
	enumerable: true,
	get: function() {
		return withLazyContext;
	}
});
Object.defineProperty(exports, "withResultsFolder", {
	enumerable: true,
	get: function() {
		return withResultsFolder;
	}
});
Object.defineProperty(exports, "withoutAncestors", {
	enumerable: true,
	get: function() {
		return withoutAncestors;
	}
});
Object.defineProperty(exports, "withoutBrackets", {
	enumerable: true,
	get: function() {
		return withoutBrackets;
	}
});
Object.defineProperty(exports, "witness", {
	enumerable: true,
	get: function() {
		return witness;
	}
});
Object.defineProperty(exports, "writeReceipt", {
	enumerable: true,
	get: function() {
		return writeReceipt;
	}
});
