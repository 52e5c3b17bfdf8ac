"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_carry = require("./linux-carry.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_net = require("node:net");
let node_http = require("node:http");
let node_stream = require("node:stream");
let node_events = require("node:events");
let node_tls = require("node:tls");
let node_zlib = require("node:zlib");
let node_os = require("node:os");
let node_dns_promises = require("node:dns/promises");
// src/bridge/certificates.ts
const SYSTEM_BUNDLES = [
	"/etc/ssl/certs/ca-certificates.crt",
	"/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/ca-bundle.pem",
	"/etc/ssl/cert.pem"
];
const BUNDLE_VARIABLES$1 = [
	"SSL_CERT_FILE",
	"CURL_CA_BUNDLE",
	"REQUESTS_CA_BUNDLE",
	"NODE_EXTRA_CA_CERTS"
];
function trustedCertificates(env) {
	const system = certificatesIn(SYSTEM_BUNDLES.find((path) => (0, node_fs.existsSync)(path)));
	const named = BUNDLE_VARIABLES$1.flatMap((name) => certificatesIn(env[name]));
	return [...new Set([...named, ...system.length > 0 ? system : node_tls.rootCertificates])];
}
function certificatesIn(path) {
	return textIn(path).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
}
function textIn(path) {
	return (path && require_core.orNothing(() => (0, node_fs.readFileSync)(path, "utf8").replace(/^\uFEFF/, ""))) ?? "";
}
// src/bridge/addresses.ts
const RANGES = [
	["127.0.0.0/8", "loopback"],
	["0.0.0.0/8", "loopback"],
	["169.254.0.0/16", "link-local"],
	["168.63.129.16/32", "link-local"],
	["10.0.0.0/8", "private"],
	["172.16.0.0/12", "private"],
	["192.168.0.0/16", "private"],
	["100.64.0.0/10", "private"],
	["192.0.0.0/24", "private"],
	["224.0.0.0/3", "private"],
	["0.0.0.0/0", "public"],
	["::/127", "loopback"],
	["fe80::/10", "link-local"],
	["2001::/32", "private"],
	["2000::/3", "public"]
];
const CARRIERS = [
	["::ffff:0:0/96", 12],
	["64:ff9b::/96", 12],
	["2002::/16", 2]
];
function scopeOf(address) {
	const plain = (0, node_net.isIPv4)(address) ? address : carriedIPv4(address) ?? address;
	return RANGES.find(([range]) => inRange(plain, range))?.[1] ?? "private";
}
function inRange(address, range) {
	const [network = "", bits] = range.split("/");
	const family = (0, node_net.isIPv4)(network) ? "ipv4" : "ipv6";
	const isFamily = family === "ipv4" ? node_net.isIPv4 : node_net.isIPv6;
	if (!isFamily(network) || !isFamily(address) || !(Number(bits) <= (family === "ipv4" ? 32 : 128))) return false;
	const list = new node_net.BlockList();
	list.addSubnet(network, Number(bits), family);
	return list.check(withoutZone(address), family);
}
function carriedIPv4(address) {
	const start = CARRIERS.find(([range]) => inRange(address, range))?.[1];
	return start === void 0 ? void 0 : bytesOf(address).slice(start, start + 4).join(".");
}
function bytesOf(address) {
	if ((0, node_net.isIPv4)(address)) return address.split(".").map(Number);
	const [head = [], tail = []] = new URL(`http://[${withoutZone(address)}]`).hostname.slice(1, -1).split("::").map((part) => part ? part.split(":").map((group) => parseInt(group, 16)) : []);
	return [
		...head,
		...Array(8 - head.length - tail.length).fill(0),
		...tail
	].flatMap((group) => [group >> 8, group & 255]);
}
function withoutZone(address) {
	return address.replace(/%.*/, "");
}
// src/bridge/environment.ts
const BRIDGE_ORIGIN = "http://127.0.0.1:3128";
const CA_BUNDLE = "/sandbox/ca-bundle.pem";
const PROXY_VARIABLES = [
	"HTTP_PROXY",
	"HTTPS_PROXY",
	"http_proxy",
	"https_proxy"
];
const BUNDLE_VARIABLES = [
	"SSL_CERT_FILE",
	"CURL_CA_BUNDLE",
	"REQUESTS_CA_BUNDLE",
	"PIP_CERT",
	"GIT_SSL_CAINFO",
	"NODE_EXTRA_CA_CERTS",
	"npm_config_cafile",
	"CARGO_HTTP_CAINFO"
];
const OWN_LOOPBACK = "localhost,127.0.0.1,::1";
function proxyEnvironment(hosts) {
	return {
		...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, BRIDGE_ORIGIN])),
		...Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, CA_BUNDLE])),
		...hosts.some(isLoopback) ? {} : {
			NO_PROXY: OWN_LOOPBACK,
			no_proxy: OWN_LOOPBACK
		},
		NODE_USE_ENV_PROXY: "1"
	};
}
function bundleOf(certificates) {
	return { [CA_BUNDLE]: `${certificates.join("\n")}\n` };
}
function isLoopback(entry) {
	const host = require_flow.withoutBrackets(require_flow.parseRule(entry)?.host ?? "");
	return (0, node_net.isIP)(host) ? scopeOf(host) === "loopback" : /(^|\.)localhost$/.test(host);
}
// src/bridge/folder.ts
const MAX_PARENT_BYTES = 50;
const open = new Set();
process.on("exit", () => open.forEach(remove));
function privateFolder() {
	const parent = (0, node_path.resolve)((0, node_os.tmpdir)());
	const prefix = `echo-sandbox-${(0, node_fs.readlinkSync)("/proc/self/ns/pid").replace(/\D/g, "")}-${process.pid}-`;
	const path = (0, node_fs.mkdtempSync)((0, node_path.join)(Buffer.byteLength(parent) > MAX_PARENT_BYTES ? "/tmp" : parent, prefix));
	open.add(path);
	return {
		path,
		remove: () => remove(path)
	};
}
function remove(path) {
	open.delete(path);
	(0, node_fs.rmSync)(path, {
		recursive: true,
		force: true
	});
}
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
// src/bridge/gate.ts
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
		const addresses = found.filter(({ address, family }) => scopes.includes(scopeOf(address)) || require_flow.covers(this.#hosts, `${family === 6 ? `[${address}]` : address}:${require_flow.portOf(url)}`));
		if (found[0] && addresses.length === 0) return this.#block(url, `${labelOf(url)} leads to the ${scopeOf(found[0].address)} address ${found[0].address}. To open it, add that very address to \`${this.#setting}\` in the settings.`);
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
// src/bridge/headers.ts
const HOP_BY_HOP = [
	"connection",
	"expect",
	"host",
	"keep-alive",
	"proxy-authenticate",
	"proxy-authorization",
	"proxy-connection",
	"te",
	"trailer",
	"transfer-encoding",
	"upgrade"
];
function endToEnd(message, dropped) {
	const named = (message.headers.connection ?? "").split(",").map((name) => name.trim().toLowerCase());
	const hopByHop = new Set([...HOP_BY_HOP, ...named.filter((name) => name !== "content-length")]);
	return message.rawHeaders.flatMap((name, index, raw) => index % 2 ? [] : [[name.toLowerCase(), raw[index + 1] ?? ""]]).filter(([name]) => !hopByHop.has(name) && !dropped?.test(name));
}
function basicAuthorization(url) {
	if (!url.username && !url.password) return void 0;
	return `Basic ${Buffer.from(percentDecoded(`${url.username}:${url.password}`), "latin1").toString("base64")}`;
}
function percentDecoded(text) {
	return text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}
function climbs(target) {
	const path = percentDecoded(percentDecoded(percentDecoded(target.replace(/\?.*/, ""))));
	return /(^|[/\\])\.\.($|[/\\;?#\0- ])/.test(path);
}
// src/bridge/proxy.ts
const TUNNEL_OPEN = "HTTP/1.1 200 Connection Established\r\n\r\n";
function forward(request, response, route, upstream) {
	const client = request.socket;
	const headers = [...endToEnd(request), ["connection", "close"]];
	if (request.headers["transfer-encoding"]) headers.push(["transfer-encoding", "chunked"]);
	const sent = upstream.send(route, request.method ?? "GET", route.url.pathname + route.url.search, headers);
	let answering = false;
	response.on("close", () => sent.destroy());
	sent.on("error", (error) => {
		if (answering) client.destroySoon();
		else refuse(response, unreachable(labelOf(route.url), error));
	});
	request.pipe(sent).on("socket", (server) => {
		server.removeAllListeners("data").once("data", (first) => {
			answering = true;
			client.write(first.toString("latin1").replace("\n", "\nconnection: close\r\n"), "latin1");
			require_carry.carry(server, client);
		});
	});
}
async function tunnel(client, route, upstream) {
	try {
		const server = await upstream.tunnel(route);
		if (client.destroyed) return void server.destroy();
		server.allowHalfOpen = true;
		client.write(TUNNEL_OPEN);
		client.on("close", () => server.destroySoon()).pipe(server);
		server.on("error", () => client.destroy());
		require_carry.carry(server, client);
	} catch (error) {
		refuseTunnel(client, unreachable(labelOf(route.url), error));
	}
}
// src/bridge/server.ts
const MAX_CONNECTIONS = 1024;
const HALF_CLOSE_MS = 500;
const TLS_HANDSHAKE = 22;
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
	server.maxConnections = MAX_CONNECTIONS;
	Object.assign(server, { httpAllowHalfOpen: true });
	server.on("connection", (socket) => {
		if (open.has(socket)) return;
		open.add(socket);
		socket.on("error", () => socket.destroy()).on("close", () => open.delete(socket));
	});
	const handle = (request, response) => {
		response.sendDate = false;
		noticeLeaving(request, response);
		const target = request.url ?? "";
		const url = parseUrl(target.startsWith("/") ? (origins.get(request.socket) ?? origin) + target : target);
		if (!url) return refuse(response, MALFORMED);
		const handled = handlers.request(url, request, response).catch(() => response.destroy()).finally(() => handling.delete(handled));
		handling.add(handled);
	};
	server.on("request", (request, response) => {
		if (response.socket) return handle(request, response);
		if (++waiting > MAX_CONNECTIONS) request.socket.destroy();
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
		socket: {
			path,
			accept: (connection) => void server.emit("connection", connection)
		},
		async stop() {
			server.close();
			for (const socket of open) socket.destroy();
			await Promise.allSettled(handling);
		}
	};
}
function noticeLeaving(request, response) {
	const { socket } = request;
	let askedAt = performance.now();
	const onEnd = () => void (performance.now() - askedAt > HALF_CLOSE_MS && socket.destroy());
	request.on("end", () => askedAt = performance.now());
	socket.on("end", onEnd);
	response.on("close", () => socket.off("end", onEnd));
}
function parseUrl(text) {
	return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : void 0;
}
// src/bridge/endpoint.ts
async function openEndpoint(handlers, files) {
	const folder = privateFolder();
	const mounts = Object.entries(files).map(([target, text]) => {
		const source = (0, node_path.join)(folder.path, (0, node_path.basename)(target));
		(0, node_fs.writeFileSync)(source, text);
		(0, node_fs.chmodSync)(source, 420);
		return {
			source,
			target
		};
	});
	const { socket, stop } = await listen((0, node_path.join)(folder.path, "socket"), BRIDGE_ORIGIN, handlers);
	return {
		socket,
		mounts,
		stop: () => stop().finally(folder.remove)
	};
}
// src/bridge/decode.ts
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
const MASK = Buffer.from("[secret]");
var Redactor = class {
	#forms;
	#held = Buffer.alloc(0);
	constructor(secrets) {
		const forms = new Set(secrets.filter(Boolean).flatMap(spellingsOf));
		this.#forms = [...forms].sort((a, b) => b.length - a.length).map((form) => Buffer.from(form));
	}
	push(chunk) {
		const bytes = this.whole(this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk);
		const sure = Math.min(bytes.length, ...this.#forms.map((form) => startOfPartial(bytes, form)));
		this.#held = Buffer.from(bytes.subarray(sure));
		return bytes.subarray(0, sure);
	}
	rest() {
		return this.#held;
	}
	whole(bytes) {
		return this.#forms.reduce(masked, bytes);
	}
	headers(headers) {
		return headers.filter(([name]) => !this.#forms.some((form) => name.includes(form.toString().toLowerCase()))).map(([name, value]) => [name, this.whole(Buffer.from(value, "latin1")).toString("latin1")]);
	}
};
function spellingsOf(secret) {
	const json = JSON.stringify(secret).slice(1, -1);
	return [
		secret,
		json,
		json.replaceAll("/", "\\/"),
		encodeURIComponent(secret)
	];
}
function masked(bytes, form) {
	const parts = [];
	let from = 0;
	for (let at = bytes.indexOf(form); at >= 0; at = bytes.indexOf(form, from)) {
		parts.push(bytes.subarray(from, at), MASK);
		from = at + form.length;
	}
	return from === 0 ? bytes : Buffer.concat([...parts, bytes.subarray(from)]);
}
function startOfPartial(bytes, form) {
	for (let at = Math.max(0, bytes.length - form.length + 1); at < bytes.length; at++) if (bytes[at] === form[0] && form.compare(bytes, at, bytes.length, 0, bytes.length - at) === 0) return at;
	return bytes.length;
}
// src/bridge/chunks.ts
const RECORD_BYTES = 16384;
const BATCH_BYTES = 524288;
const { port1: nowhere } = new MessageChannel();
nowhere.close();
function connectGathering(options) {
	const batch = Buffer.allocUnsafeSlow(BATCH_BYTES);
	let [start, end] = [0, 0];
	const flush = () => {
		const chunk = batch.subarray(start, end);
		start = end;
		if (chunk.length > 0) socket.emit("data", chunk);
	};
	const callback = (bytes) => {
		if (start === end) setImmediate(flush);
		end += bytes;
		if (batch.length - end < RECORD_BYTES) {
			flush();
			start = end = 0;
		}
		return !socket.isPaused();
	};
	const onread = {
		buffer: () => batch.subarray(end),
		callback
	};
	const socket = (0, node_tls.connect)({
		...options,
		onread
	});
	return socket.on("end", flush).on("error", flush);
}
function discard({ buffer, length }) {
	if (buffer instanceof ArrayBuffer && length === buffer.byteLength) nowhere.postMessage(null, [buffer]);
}
// src/bridge/upstream-proxy.ts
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
	if (/\/\d+$/.test(entry)) return inRange(require_flow.withoutBrackets(host), entry);
	const rule = require_flow.parseRule(entry.replace(/^\./, ""));
	if (!rule || (rule.port ?? require_flow.portOf(url)) !== require_flow.portOf(url)) return false;
	return host === rule.host || host.endsWith(`.${rule.host}`);
}
// src/bridge/upstream.ts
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
		const plain = await this.#dial({ url: proxy });
		const socket = proxy.protocol === "https:" ? await this.#secure({ url: proxy }, plain) : plain;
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
		socket.unshift(Buffer.from(head));
		return socket;
	}
	send(route, method, path, headers) {
		const { protocol, origin, host } = route.url;
		const proxy = protocol === "http:" ? this.#proxyFor(route.url) : void 0;
		const options = {
			route,
			servername: "",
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
		return this.#context ??= (0, node_tls.createSecureContext)({ ca: [...certificates, ...trustedCertificates(this.#env)] });
	}
	async #connectForHttp(route) {
		const proxy = this.#proxyFor(route.url);
		if (proxy && route.url.protocol === "https:") return this.#secure(route, await this.tunnel(route));
		const next = proxy ? { url: proxy } : route;
		return next.url.protocol === "https:" ? this.#secure(next) : this.#dial(next);
	}
	#dial(route) {
		return this.#opened(require_carry.connectBorrowing(addressOf(route)), "connect");
	}
	#secure(route, socket) {
		const address = addressOf(route);
		const options = {
			...address,
			socket,
			servername: (0, node_net.isIP)(address.host) ? void 0 : address.host,
			secureContext: this.secureContext(),
			rejectUnauthorized: !this.#trust.unverifiedAt?.(route.url)
		};
		return this.#opened(connectGathering(options).setNoDelay(), "secureConnect");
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
function addressOf({ url, addresses }) {
	const checked = (_name, _options, done) => {
		const error = addresses?.length ? null : Object.assign(new Error("unknown host"), { code: "ENOTFOUND" });
		process.nextTick(done, error, addresses);
	};
	return {
		host: require_flow.withoutBrackets(require_flow.hostOf(url)),
		port: require_flow.portOf(url),
		lookup: addresses && checked,
		autoSelectFamily: true,
		autoSelectFamilyAttemptTimeout: ATTEMPT_MS,
		noDelay: true
	};
}
function proxyAuthorization(proxy) {
	const value = basicAuthorization(proxy);
	return value ? [["proxy-authorization", value]] : [];
}
function dropped(socket, code) {
	socket.destroy();
	return Object.assign(new Error(code), { code });
}
Object.defineProperty(exports, "BRIDGE_ORIGIN", {
	enumerable: true,
	get: function() {
		return BRIDGE_ORIGIN;
	}
});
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
Object.defineProperty(exports, "basicAuthorization", {
	enumerable: true,
	get: function() {
		return basicAuthorization;
	}
});
Object.defineProperty(exports, "bundleOf", {
	enumerable: true,
	get: function() {
		return bundleOf;
	}
});
Object.defineProperty(exports, "bytesOf", {
	enumerable: true,
	get: function() {
		return bytesOf;
	}
});
Object.defineProperty(exports, "certificatesIn", {
	enumerable: true,
	get: function() {
		return certificatesIn;
	}
});
Object.defineProperty(exports, "climbs", {
	enumerable: true,
	get: function() {
		return climbs;
	}
});
Object.defineProperty(exports, "decoded", {
	enumerable: true,
	get: function() {
		return decoded;
	}
});
Object.defineProperty(exports, "discard", {
	enumerable: true,
	get: function() {
		return discard;
	}
});
Object.defineProperty(exports, "endToEnd", {
	enumerable: true,
	get: function() {
		return endToEnd;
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
Object.defineProperty(exports, "percentDecoded", {
	enumerable: true,
	get: function() {
		return percentDecoded;
	}
});
Object.defineProperty(exports, "privateFolder", {
	enumerable: true,
	get: function() {
		return privateFolder;
	}
});
Object.defineProperty(exports, "proxyEnvironment", {
	enumerable: true,
	get: function() {
		return proxyEnvironment;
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
Object.defineProperty(exports, "scopeOf", {
	enumerable: true,
	get: function() {
		return scopeOf;
	}
});
Object.defineProperty(exports, "textIn", {
	enumerable: true,
	get: function() {
		return textIn;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "trustedCertificates", {
	enumerable: true,
	get: function() {
		return trustedCertificates;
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
