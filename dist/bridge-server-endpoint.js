"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_private_folder = require("./bridge-server-private-folder.js");
let node_net = require("node:net");
let node_http = require("node:http");
let node_stream = require("node:stream");
let node_events = require("node:events");
let node_tls = require("node:tls");
let node_zlib = require("node:zlib");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_promises = require("node:stream/promises");
let node_dns_promises = require("node:dns/promises");
// src/bridge/refusal.ts
const REFUSAL_HEADERS = [["content-type", "text/plain; charset=utf-8"]];
function forbidden(message) {
	return {
		status: 403,
		message
	};
}
function unreachable(what, error) {
	return {
		status: 502,
		message: `${what} could not be reached (${error?.code ?? "no answer"}).`
	};
}
function textOf({ message }) {
	return `echo-sandbox: ${message}\n`;
}
function refuse(response, refusal) {
	if (response.headersSent) response.destroy();
	else response.writeHead(refusal.status, reasonOf(refusal), REFUSAL_HEADERS.flat()).end(textOf(refusal));
}
function refuseTunnel(socket, refusal) {
	const text = textOf(refusal);
	const headers = [
		...REFUSAL_HEADERS,
		["content-length", Buffer.byteLength(text)],
		["connection", "close"]
	];
	const lines = [`HTTP/1.1 ${refusal.status} ${reasonOf(refusal)}`, ...headers.map((header) => header.join(": "))];
	socket.resume().end(`${lines.join("\r\n")}\r\n\r\n${text}`);
}
function reasonOf(refusal) {
	return textOf(refusal).replace(/[^ -~]/g, "").slice(0, 400);
}
// src/bridge/upstream/decode.ts
const unzip = () => (0, node_zlib.createUnzip)({ finishFlush: node_zlib.constants.Z_SYNC_FLUSH });
const DECODERS = new Map([
	["gzip", unzip],
	["x-gzip", unzip],
	["deflate", unzip],
	["br", () => (0, node_zlib.createBrotliDecompress)({ finishFlush: node_zlib.constants.BROTLI_OPERATION_FLUSH })]
]);
function decoded(answer) {
	const { "content-encoding": content = "", "transfer-encoding": transfer = "" } = answer.headers;
	const encodings = `${content},${transfer}`.toLowerCase().match(/[^\s,]+/g) ?? [];
	let body = answer;
	for (const encoding of encodings.filter((name) => name !== "identity" && name !== "chunked").reverse()) {
		const decoder = DECODERS.get(encoding);
		if (!decoder) return void 0;
		body = (0, node_stream.pipeline)(body, decoder(), () => {});
	}
	return body;
}
// src/bridge/redact.ts
const MASK = "[secret]";
const LONG_PART_CHARS = 16;
const SEARCHED_CHARS = 3;
const CUT_SHORT = String.raw`(?:[\\%&][\\%#;\w]{0,14})?$`;
const ESCAPE_OR_END = String.raw`[\\%&]|$`;
const CUT_SHORT_HERE = new RegExp(CUT_SHORT, "y");
const KNOWN = new Map();
var Redactor = class {
	#spellings;
	#starts;
	#lead;
	#held = {
		text: "",
		masked: 0
	};
	constructor(secrets) {
		const forms = new Set(secrets.filter(Boolean).flatMap((secret) => [secret, ...encodedForms(secret)]));
		this.#spellings = [...forms].map((form) => [...form].map((one) => KNOWN.get(one) ?? patternsFor(one)));
		this.#starts = new RegExp([...this.#spellings.map(startOf), ESCAPE_OR_END].join("|"), "gi");
		this.#lead = new RegExp([...this.#spellings.map(leadOf), "$"].join("|"), "iy");
	}
	push(chunk) {
		return Buffer.from(this.#mask(this.#held.text + chunk.toString("latin1"), this.#held.masked, false), "latin1");
	}
	rest() {
		return Buffer.from(this.#mask(this.#held.text, this.#held.masked), "latin1");
	}
	whole(bytes) {
		return Buffer.from(this.#mask(bytes.toString("latin1")), "latin1");
	}
	headers(headers) {
		return headers.filter(([name]) => this.#mask(name) === name).map(([name, value]) => [name, this.#mask(value)]);
	}
	#mask(text, masked = 0, isWhole = true) {
		let [result, done] = ["", masked];
		this.#starts.lastIndex = 0;
		for (let start; start = this.#starts.exec(text); this.#starts.lastIndex = start.index + 1) {
			const { index } = start;
			if (endOf(this.#lead, text, index).length === 0) continue;
			const found = this.#spellings.map((spelling) => measure(spelling, text, index));
			if (!isWhole && (index === text.length || found.some(({ mayGoOn }) => mayGoOn))) {
				this.#held = {
					text: text.slice(index),
					masked: Math.max(0, done - index)
				};
				return result + text.slice(done, index);
			}
			const end = Math.max(...found.map((one) => one.end));
			if (end > index && index >= done) result += text.slice(done, index) + MASK;
			done = Math.max(done, end);
		}
		return result + text.slice(done);
	}
};
function startOf(spelling) {
	return spelling.slice(0, SEARCHED_CHARS).reduceRight((rest, [plain]) => `${plain.source}(?:${rest}|${ESCAPE_OR_END})`, "");
}
function leadOf(spelling) {
	return spelling.slice(0, SEARCHED_CHARS).map((patterns) => `(?:${patterns.map(({ source }) => source).join("|")}|${CUT_SHORT})`).join("");
}
function endOf(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? [pattern.lastIndex] : [];
}
function measure(spelling, text, start) {
	const found = {
		end: 0,
		mayGoOn: false
	};
	let places = [start];
	for (const [index, patterns] of spelling.entries()) {
		found.mayGoOn ||= places.some((at) => endOf(CUT_SHORT_HERE, text, at).length > 0);
		places = [...new Set(places.flatMap((at) => patterns.flatMap((pattern) => endOf(pattern, text, at))))];
		if (places.length === 0) break;
		if (index + 1 >= Math.min(LONG_PART_CHARS, spelling.length)) found.end = Math.max(found.end, ...places);
	}
	return found;
}
function patternsFor(character) {
	const hex = (code, digits) => code.toString(16).padStart(digits, "0");
	const bytes = (before) => [...Buffer.from(character)].map((byte) => before + hex(byte, 2)).join("");
	const point = character.codePointAt(0) ?? 0;
	const units = character.split("").map((unit) => String.raw`\\{1,2}u${hex(unit.charCodeAt(0), 4)}`);
	const plain = /[+ ]/.test(character) ? "[+ ]" : bytes("\\x");
	const escapes = [
		units.join(""),
		bytes(String.raw`\\{1,2}x`),
		bytes("%"),
		bytes("%25"),
		`&(?:amp;)?#(?:x0{0,4}${hex(point, 1)}|0{0,4}${point});`,
		.../[a-z\d]/i.test(character) ? [] : [
			String.raw`\\${plain}`,
			String.raw`\\{2,3}${plain}`,
			"&(?:amp;)?[a-z]{2,8};"
		]
	];
	const patterns = [new RegExp(plain, "iy"), ...escapes.map((source) => new RegExp(source, "iy"))];
	KNOWN.set(character, patterns);
	return patterns;
}
function encodedForms(secret) {
	const bytes = Buffer.from(secret);
	return [...[
		0,
		1,
		2
	].map((skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3)).flatMap((part) => [part.toString("base64"), part.toString("base64url")]), bytes.toString("hex")].filter((form) => form.length >= LONG_PART_CHARS);
}
// src/bridge/upstream/host-proxy.ts
function proxyChooser(env) {
	const [http, https] = [proxyIn(env, "http_proxy"), proxyIn(env, "https_proxy")];
	const exceptions = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/).filter(Boolean);
	return (url) => {
		if (exceptions.some((entry) => excepts(entry, url))) return void 0;
		return url.protocol === "https:" ? https : http;
	};
}
function proxyIn(env, variable) {
	const name = [
		variable,
		variable.toUpperCase(),
		"all_proxy",
		"ALL_PROXY"
	].find((candidate) => env[candidate]);
	if (!name) return void 0;
	const value = env[name]?.trim() ?? "";
	const text = value.includes("://") ? value : `http://${value}`;
	if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text);
	if (/^all/i.test(name)) return void 0;
	throw new require_core.NoticeError("bad-input", `\`${name}\` is not the URL of an HTTP proxy. Correct it, or unset it.`);
}
function excepts(entry, url) {
	const host = require_flow.hostOf(url);
	if (entry === "*" || entry === require_flow.withoutBrackets(host)) return true;
	if (/\/\d+$/.test(entry)) return require_private_folder.inRange(require_flow.withoutBrackets(host), entry);
	const rule = require_flow.parseRule(entry.replace(/^\./, ""));
	if (!rule || (rule.port ?? require_flow.portOf(url)) !== require_flow.portOf(url)) return false;
	return host === rule.host || host.endsWith(`.${rule.host}`);
}
// src/bridge/upstream/upstream.ts
const IDLE_MS = 2e3;
const ATTEMPT_MS = 2e3;
var Upstream = class {
	#env;
	#trust;
	#proxyFor;
	#sockets = new Set();
	#agent = new node_http.Agent({
		keepAlive: true,
		timeout: IDLE_MS
	});
	#context;
	#closed = false;
	constructor(env, trust = {}) {
		this.#env = env;
		this.#trust = trust;
		this.#proxyFor = proxyChooser(env);
		Object.assign(this.#agent, {
			getName: ({ route }) => route.url.origin,
			createConnection: ({ route }, done) => {
				this.#connectForHttp(route).then((socket) => done(null, socket), done);
			}
		});
	}
	async tunnel(route) {
		const proxy = this.#proxyFor(route.url);
		if (!proxy) return this.#dial(route);
		const socket = await this.#dialProxy(proxy);
		const path = require_flow.authorityOf(route.url);
		const headers = [["host", path], ...proxyAuthorization(proxy)].flat();
		const asking = (0, node_http.request)({
			method: "CONNECT",
			path,
			headers,
			createConnection: () => socket
		}).end();
		const [answer, , head] = await (0, node_events.once)(asking, "connect");
		if (answer.statusCode !== 200) throw dropped(socket, `the host's proxy answered ${answer.statusCode}`);
		socket.unshift(head);
		return socket;
	}
	send(route, method, path, headers) {
		const { protocol, origin, host } = route.url;
		const proxy = protocol === "http:" ? this.#proxyFor(route.url) : void 0;
		const options = {
			route,
			method,
			path: proxy ? origin + path : path,
			headers: [
				["host", host],
				...headers,
				...proxy ? proxyAuthorization(proxy) : []
			].flat(),
			agent: this.#agent
		};
		return (0, node_http.request)(options).on("error", () => {});
	}
	close() {
		this.#closed = true;
		for (const socket of this.#sockets) socket.destroy();
	}
	secureContext() {
		const { certificates = [] } = this.#trust;
		return this.#context ??= (0, node_tls.createSecureContext)({ ca: [...certificates, ...require_private_folder.trustedCertificates(this.#env)] });
	}
	async #connectForHttp(route) {
		if (route.url.protocol === "https:") return this.#secure(await this.tunnel(route), route.url);
		const proxy = this.#proxyFor(route.url);
		return proxy ? this.#dialProxy(proxy) : this.#dial(route);
	}
	async #dialProxy(url) {
		const socket = await this.#dial({ url });
		return url.protocol === "https:" ? this.#secure(socket, url) : socket;
	}
	#dial({ url, addresses }) {
		const checked = (_name, _options, done) => {
			const error = addresses?.length ? null : Object.assign(new Error("unknown host"), { code: "ENOTFOUND" });
			process.nextTick(done, error, addresses);
		};
		const socket = (0, node_net.connect)({
			host: require_flow.withoutBrackets(require_flow.hostOf(url)),
			port: require_flow.portOf(url),
			lookup: addresses && checked,
			autoSelectFamily: true,
			autoSelectFamilyAttemptTimeout: ATTEMPT_MS,
			noDelay: true
		});
		return this.#opened(socket, "connect");
	}
	#secure(socket, url) {
		const host = require_flow.withoutBrackets(require_flow.hostOf(url));
		const secured = (0, node_tls.connect)({
			socket,
			host,
			servername: (0, node_net.isIP)(host) ? void 0 : host,
			secureContext: this.secureContext(),
			rejectUnauthorized: !this.#trust.unverifiedAt?.(url)
		});
		return this.#opened(secured, "secureConnect");
	}
	#opened(socket, event) {
		this.#sockets.add(socket);
		return new Promise((resolve, reject) => {
			socket.once(event, () => resolve(socket)).on("error", reject);
			socket.on("close", () => {
				this.#sockets.delete(socket);
				reject(new Error("closed before it was open"));
			});
			if (this.#closed) socket.destroy();
		});
	}
};
function answerTo(sent) {
	return new Promise((resolve, reject) => {
		sent.on("response", resolve).on("error", reject);
		sent.on("close", () => reject(new Error("closed with no answer")));
	});
}
function passBody(request, sent) {
	request.pipe(sent).on("close", () => request.resume());
}
function proxyAuthorization(proxy) {
	const value = require_private_folder.basicAuthorization(proxy);
	return value ? [["proxy-authorization", value]] : [];
}
function dropped(socket, code) {
	socket.destroy();
	return Object.assign(new Error(code), { code });
}
// src/bridge/server/client-abort.ts
const HALF_CLOSE_SECONDS = .5;
function cancelOnClientAbort(request, response) {
	const { socket } = request;
	let askedAt = process.uptime();
	const onEnd = () => void (process.uptime() - askedAt > HALF_CLOSE_SECONDS && socket.destroy());
	request.on("end", () => askedAt = process.uptime());
	socket.on("end", onEnd);
	response.on("close", () => socket.off("end", onEnd));
}
// src/bridge/hosts/gate.ts
const MAX_LISTED_HOSTS = 100;
const MAX_HOST_CHARS = 260;
var Gate = class {
	#hosts;
	#setting;
	#lookups = new Map();
	#reached = new Set();
	#blocked = new Set();
	constructor(hosts, setting) {
		this.#hosts = hosts;
		this.#setting = setting;
	}
	lists(url) {
		return require_flow.covers(this.#hosts, require_flow.authorityOf(url));
	}
	async admit(url) {
		if (this.lists(url)) return this.admitAddresses(url, ["public"]);
		return this.#block(url, `${labelOf(url)} is not allowed. To open it, add it to \`${this.#setting}\` in the settings.`);
	}
	async admitAddresses(url, scopes) {
		const found = await this.resolve(url);
		const addresses = found.filter(({ address, family }) => scopes.includes(require_private_folder.scopeOf(address)) || require_flow.covers(this.#hosts, `${family === 6 ? `[${address}]` : address}:${require_flow.portOf(url)}`));
		if (found[0] && addresses.length === 0) return this.#block(url, `${labelOf(url)} leads to the ${require_private_folder.scopeOf(found[0].address)} address ${found[0].address}. To open it, add that very address to \`${this.#setting}\` in the settings.`);
		note(this.#reached, url);
		return {
			url,
			addresses
		};
	}
	async resolve(url) {
		const name = require_flow.withoutBrackets(require_flow.hostOf(url));
		const pending = this.#lookups.get(name) ?? (0, node_dns_promises.lookup)(name, { all: true }).catch(() => []);
		this.#lookups.set(name, pending);
		const found = await pending;
		if (found.length === 0) this.#lookups.delete(name);
		return found;
	}
	report() {
		if (this.#hosts.length + this.#reached.size + this.#blocked.size === 0) return void 0;
		return {
			reached: [...this.#reached].sort(),
			blocked: [...this.#blocked].sort()
		};
	}
	#block(url, message) {
		note(this.#blocked, url);
		return forbidden(message);
	}
};
function note(list, url) {
	if (list.size < MAX_LISTED_HOSTS) list.add(labelOf(url));
}
function labelOf(url) {
	return ([80, 443].includes(require_flow.portOf(url)) ? require_flow.hostOf(url) : require_flow.authorityOf(url)).slice(0, MAX_HOST_CHARS);
}
// src/bridge/proxy.ts
const TUNNEL_OPEN = "HTTP/1.1 200 Connection Established\r\n\r\n";
async function forward(request, response, route, upstream) {
	const headers = [...require_private_folder.endToEnd(request), ["connection", "close"]];
	if (request.headers["transfer-encoding"]) headers.push(["transfer-encoding", "chunked"]);
	const sent = upstream.send(route, request.method ?? "GET", route.url.pathname + route.url.search, headers);
	response.on("close", () => sent.destroy());
	passBody(request, sent);
	try {
		const answer = await answerTo(sent);
		sent.on("error", () => answer.complete || response.destroy());
		response.writeHead(answer.statusCode ?? 502, answer.statusMessage, require_private_folder.endToEndAsSpelled(answer).flat()).flushHeaders();
		await (0, node_stream_promises.pipeline)(answer, response, { end: false });
		await (0, node_stream_promises.finished)(request.unpipe().resume());
		response.end();
	} catch (error) {
		refuse(response, unreachable(labelOf(route.url), error));
	}
}
async function tunnel(client, route, upstream) {
	let server;
	try {
		server = await upstream.tunnel(route);
	} catch (error) {
		return refuseTunnel(client, unreachable(labelOf(route.url), error));
	}
	server.allowHalfOpen = true;
	client.write(TUNNEL_OPEN);
	await (0, node_stream_promises.pipeline)(client, server, client).catch(() => server.destroy());
}
// src/bridge/server/server.ts
const TLS_HANDSHAKE = 22;
const MAX_WAITING_REQUESTS = 1024;
const MALFORMED = {
	status: 400,
	message: "The bridge is an HTTP proxy, and this request names no HTTP URL."
};
async function listen(path, origin, handlers) {
	const origins = new WeakMap();
	const open = new Set();
	const handling = new Set();
	let waiting = 0;
	const server = (0, node_http.createServer)({
		requestTimeout: 0,
		headersTimeout: 0,
		keepAliveTimeout: 0,
		requireHostHeader: false
	});
	Object.assign(server, { httpAllowHalfOpen: true });
	server.on("connection", (socket) => {
		if (open.has(socket)) return;
		open.add(socket);
		socket.on("error", () => socket.destroy()).on("close", () => open.delete(socket));
	});
	const handle = (request, response) => {
		response.sendDate = false;
		cancelOnClientAbort(request, response);
		const target = request.url ?? "";
		const url = parseUrl(target.startsWith("/") ? (origins.get(request.socket) ?? origin) + target : target);
		if (!url) return refuse(response, MALFORMED);
		const handled = handlers.request(url, request, response).catch(() => response.destroy()).finally(() => handling.delete(handled));
		handling.add(handled);
	};
	server.on("request", (request, response) => {
		if (response.socket) return handle(request, response);
		if (++waiting > MAX_WAITING_REQUESTS) request.socket.destroy();
		response.once("socket", () => {
			waiting--;
			process.nextTick(handle, request, response);
		});
	});
	server.on("connect", (request, client, head) => {
		const url = /^[^/?#@\\]+:\d+$/.test(request.url ?? "") && parseUrl(`https://${request.url}`);
		if (!url || origins.has(client)) return refuseTunnel(client, MALFORMED);
		client.unshift(head);
		const enter = (secureContext) => {
			client.write(TUNNEL_OPEN);
			client.once("readable", () => {
				const first = client.read();
				if (!first) return void client.destroy();
				client.unshift(first);
				const secure = secureContext && first[0] === TLS_HANDSHAKE;
				const inner = secure ? new node_tls.TLSSocket(client, {
					isServer: true,
					secureContext
				}) : client;
				origins.set(inner, `${secure ? "https" : "http"}://${request.url}`);
				server.emit("connection", inner);
			});
		};
		handlers.connect(url, client, enter).catch(() => client.destroy());
	});
	await (0, node_events.once)(server.listen(path), "listening");
	return {
		socket: path,
		async stop() {
			server.close();
			for (const socket of open) socket.destroy();
			await Promise.allSettled(handling);
		}
	};
}
function parseUrl(text) {
	return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : void 0;
}
// src/bridge/server/endpoint.ts
async function openEndpoint(handlers, files) {
	const folder = require_private_folder.privateFolder();
	const mounts = Object.entries(files).map(([target, text]) => {
		const source = (0, node_path.join)(folder.path, (0, node_path.basename)(target));
		(0, node_fs.writeFileSync)(source, text);
		(0, node_fs.chmodSync)(source, 420);
		return {
			source,
			target
		};
	});
	const { socket, stop } = await listen((0, node_path.join)(folder.path, "socket"), require_private_folder.BRIDGE_ORIGIN, handlers);
	return {
		socket,
		mounts,
		stop: () => stop().finally(folder.remove)
	};
}
Object.defineProperty(exports, "Gate", {
	enumerable: true,
	get: function() {
		return Gate;
	}
});
Object.defineProperty(exports, "REFUSAL_HEADERS", {
	enumerable: true,
	get: function() {
		return REFUSAL_HEADERS;
	}
});
Object.defineProperty(exports, "Redactor", {
	enumerable: true,
	get: function() {
		return Redactor;
	}
});
Object.defineProperty(exports, "Upstream", {
	enumerable: true,
	get: function() {
		return Upstream;
	}
});
Object.defineProperty(exports, "answerTo", {
	enumerable: true,
	get: function() {
		return answerTo;
	}
});
Object.defineProperty(exports, "decoded", {
	enumerable: true,
	get: function() {
		return decoded;
	}
});
Object.defineProperty(exports, "forbidden", {
	enumerable: true,
	get: function() {
		return forbidden;
	}
});
Object.defineProperty(exports, "forward", {
	enumerable: true,
	get: function() {
		return forward;
	}
});
Object.defineProperty(exports, "labelOf", {
	enumerable: true,
	get: function() {
		return labelOf;
	}
});
Object.defineProperty(exports, "openEndpoint", {
	enumerable: true,
	get: function() {
		return openEndpoint;
	}
});
Object.defineProperty(exports, "passBody", {
	enumerable: true,
	get: function() {
		return passBody;
	}
});
Object.defineProperty(exports, "refuse", {
	enumerable: true,
	get: function() {
		return refuse;
	}
});
Object.defineProperty(exports, "refuseTunnel", {
	enumerable: true,
	get: function() {
		return refuseTunnel;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "tunnel", {
	enumerable: true,
	get: function() {
		return tunnel;
	}
});
Object.defineProperty(exports, "unreachable", {
	enumerable: true,
	get: function() {
		return unreachable;
	}
});
