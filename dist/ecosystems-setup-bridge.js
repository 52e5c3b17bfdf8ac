"use strict";
const require_private_folder = require("./bridge-server-private-folder.js");
const require_endpoint = require("./bridge-server-endpoint.js");
const require_flow = require("./flow.js");
let node_crypto = require("node:crypto");
let node_net = require("node:net");
let node_tls = require("node:tls");
let node_stream_promises = require("node:stream/promises");
const require_p_limit = require("./lib-p-limit.js");
const require_list = require("./ecosystems-list.js");
// src/bridge/registries/authority.ts
const DAY_MS = 864e5;
const MAX_KEPT_CONTEXTS = 100;
const TAG = {
	boolean: 1,
	integer: 2,
	bits: 3,
	octets: 4,
	oid: 6,
	utf8: 12,
	time: 23,
	sequence: 48,
	set: 49
};
const OID = {
	ecdsaWithSha256: "2a8648ce3d040302",
	commonName: "550403",
	subjectKeyIdentifier: "551d0e",
	keyUsage: "551d0f",
	subjectAltName: "551d11",
	basicConstraints: "551d13",
	authorityKeyIdentifier: "551d23"
};
var Authority = class {
	certificate;
	#own = newKeys();
	#server = newKeys();
	#contexts = new Map();
	constructor() {
		const yes = der(TAG.boolean, hex("ff"));
		this.certificate = this.#issue("echo-sandbox bridge", this.#own.publicKey, [sequence(oid("basicConstraints"), yes, der(TAG.octets, sequence(yes))), sequence(oid("keyUsage"), yes, der(TAG.octets, der(TAG.bits, hex("0204"))))]);
	}
	contextFor(host) {
		const context = this.#contexts.get(host) ?? this.#newContext(require_flow.withoutBrackets(host));
		if (this.#contexts.size < MAX_KEPT_CONTEXTS) this.#contexts.set(host, context);
		return context;
	}
	#newContext(host) {
		const dns = (name) => der(130, Buffer.from(name));
		const names = (0, node_net.isIP)(host) ? [der(135, Buffer.from(require_private_folder.bytesOf(host))), dns("localhost")] : [dns(host)];
		return (0, node_tls.createSecureContext)({
			cert: this.#issue("registry", this.#server.publicKey, [extension("subjectAltName", sequence(...names))]),
			key: this.#server.privateKey.export({
				type: "pkcs8",
				format: "pem"
			})
		});
	}
	#issue(subject, key, extensions) {
		const algorithm = sequence(oid("ecdsaWithSha256"));
		const identifiers = [extension("subjectKeyIdentifier", der(TAG.octets, identifierOf(key))), extension("authorityKeyIdentifier", sequence(der(128, identifierOf(this.#own.publicKey))))];
		const body = sequence(der(160, der(TAG.integer, hex("02"))), der(TAG.integer, hex("01"), (0, node_crypto.randomBytes)(15)), algorithm, nameOf("echo-sandbox bridge"), sequence(timeOf(Date.now() - DAY_MS), timeOf(Date.now() + 7 * DAY_MS)), nameOf(subject), key.export({
			type: "spki",
			format: "der"
		}), der(163, sequence(...extensions, ...identifiers)));
		return `-----BEGIN CERTIFICATE-----\n${sequence(body, algorithm, der(TAG.bits, hex("00"), (0, node_crypto.sign)("sha256", body, this.#own.privateKey))).toString("base64").replace(/.{1,64}/g, "$&\n")}-----END CERTIFICATE-----`;
	}
};
function newKeys() {
	return (0, node_crypto.generateKeyPairSync)("ec", { namedCurve: "P-256" });
}
function identifierOf(key) {
	return (0, node_crypto.createHash)("sha256").update(key.export({
		type: "spki",
		format: "der"
	})).digest().subarray(0, 20);
}
function nameOf(commonName) {
	return sequence(der(TAG.set, sequence(oid("commonName"), der(TAG.utf8, Buffer.from(commonName)))));
}
function timeOf(ms) {
	return der(TAG.time, Buffer.from(`${new Date(ms).toISOString().replace(/\D/g, "").slice(2, 14)}Z`));
}
function extension(name, value) {
	return sequence(oid(name), der(TAG.octets, value));
}
function oid(name) {
	return der(TAG.oid, hex(OID[name]));
}
function sequence(...parts) {
	return der(TAG.sequence, ...parts);
}
function hex(text) {
	return Buffer.from(text, "hex");
}
function der(tag, ...parts) {
	const content = Buffer.concat(parts);
	const { length } = content;
	const size = length < 128 ? [length] : length < 256 ? [129, length] : [
		130,
		length >> 8,
		length & 255
	];
	return Buffer.concat([Buffer.from([tag, ...size]), content]);
}
// src/bridge/registries/source.ts
const MAX_REDIRECTS = 10;
const MAX_HELD_PAGES = 8;
const MAX_PAGE_BYTES = 268435456;
const MIN_MASKED_CHARS = 12;
const PASSED_ON = /^(accept|user-agent)$/;
const PASSED_BACK = /^(content-(type|length|encoding|disposition)|last-modified|retry-after)$/;
var Source = class {
	seenAs;
	fault;
	tookToken = false;
	#url;
	#tool;
	#gate;
	#upstream;
	#redactor;
	#files = new Set();
	#inTurn = require_p_limit.pLimit(MAX_HELD_PAGES);
	constructor({ url, seenAs = url }, tool, gate, env) {
		this.seenAs = seenAs;
		this.#url = url;
		this.#tool = tool;
		this.#gate = gate;
		this.#upstream = new require_endpoint.Upstream(tool.proxy ? {
			...env,
			http_proxy: tool.proxy,
			https_proxy: tool.proxy
		} : env, tool.trust);
		this.#redactor = new require_endpoint.Redactor(secretsIn(tool.authorization(url) ?? ""));
	}
	holds(url) {
		return url.href.startsWith(this.seenAs.href);
	}
	named({ origin, pathname }) {
		return [pathname, ...[...pathname.matchAll(/\//g)].map(({ index }) => pathname.slice(0, index + 1))].some((path) => this.#files.has(origin + path));
	}
	async askAbout(file) {
		for (const path of this.#tool.pages?.naming(file) ?? []) {
			const fetched = await this.#fetch(new URL(this.#url.href + path), "GET", [["accept", "*/*"]]);
			if ("answer" in fetched) await this.#inTurn(() => this.#readPage(fetched)).catch(() => {});
		}
	}
	async serve(seen, request, response) {
		const path = this.holds(seen) ? seen.href.slice(this.seenAs.href.length) : void 0;
		const url = path === void 0 ? seen : new URL(this.#url.href + path);
		const asked = require_private_folder.endToEnd(request).filter(([name]) => PASSED_ON.test(name));
		const fetched = await this.#fetch(url, request.method ?? "GET", asked);
		if ("status" in fetched) {
			this.fault = fetched.message;
			return require_endpoint.refuse(response, fetched);
		}
		const { answer } = fetched;
		const status = answer.statusCode ?? 502;
		if (status === 401 || status === 403) this.fault = `${require_endpoint.labelOf(fetched.url)} answered ${status}. Check the token in the package manager's configuration.`;
		const headers = this.#redactor.headers(require_private_folder.endToEnd(answer).filter(([name]) => PASSED_BACK.test(name)));
		if (status === 200 && (path === void 0 || !this.#tool.pages?.is(path))) return (0, node_stream_promises.pipeline)(answer, response.writeHead(status, headers.flat()));
		response.writeHead(status, headers.filter(([name]) => !/^content-(length|encoding)$/.test(name)).flat());
		await this.#inTurn(async () => (0, node_stream_promises.pipeline)([await this.#readPage(fetched)], response));
	}
	close() {
		this.#upstream.close();
	}
	async #fetch(first, method, asked) {
		let url = first;
		for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
			const route = url.origin === this.#url.origin ? { url } : await this.#gate.admitAddresses(url, await this.#fileScopes());
			if ("status" in route) return route;
			const authorization = this.#tool.authorization(url) ?? require_private_folder.basicAuthorization(url);
			const headers = [...asked, ["accept-encoding", "gzip"]];
			if (authorization) headers.push(["authorization", authorization]);
			this.tookToken ||= Boolean(authorization);
			try {
				const answer = await require_endpoint.answerTo(this.#upstream.send(route, method, url.pathname + url.search, headers).end());
				const [next] = /^30[12378]$/.test(String(answer.statusCode)) ? require_list.linksOf([answer.headers.location], url) : [];
				if (!next || !/^https?:$/.test(next.protocol)) return {
					answer,
					url
				};
				answer.resume();
				url = next;
			} catch (error) {
				return require_endpoint.unreachable(require_endpoint.labelOf(url), error);
			}
		}
		return require_endpoint.unreachable(require_endpoint.labelOf(first), { code: "too many redirects" });
	}
	async #fileScopes() {
		const own = (await this.#gate.resolve(this.#url)).map(({ address }) => require_private_folder.scopeOf(address));
		if (own.includes("loopback")) return [
			"public",
			"private",
			"loopback"
		];
		return own.includes("private") ? ["public", "private"] : ["public"];
	}
	async #readPage({ answer, url }) {
		const chunks = [];
		let bytes = 0;
		for await (const chunk of require_endpoint.decoded(answer) ?? []) {
			bytes += chunk.length;
			if (bytes > MAX_PAGE_BYTES) break;
			chunks.push(chunk);
		}
		const body = Buffer.concat(chunks);
		return this.#redactor.whole(answer.statusCode === 200 ? this.#learnFrom(body, url) : body);
	}
	#learnFrom(body, url) {
		try {
			const page = this.#tool.pages?.read(body.toString(), url);
			for (const file of page?.files ?? []) if (!this.holds(file)) this.#files.add(require_list.bare(file).href);
			return page ? Buffer.from(page.text) : body;
		} catch {
			return body;
		}
	}
};
function secretsIn(authorization) {
	const token = authorization.replace(/^\w+ /, "");
	const [user = "", ...password] = (authorization.startsWith("Basic ") ? Buffer.from(token, "base64").toString() : "").split(":");
	return [token, password.join(":") || user].filter((secret) => secret.length >= MIN_MASKED_CHARS);
}
// src/bridge/registries/mirror.ts
const MAX_URL_CHARS = 4096;
const READ_ONLY = require_endpoint.forbidden("Only reads pass to a package registry.");
var Mirror = class {
	#sources;
	#suppliers;
	#gate;
	constructor(configurations, gate, env) {
		this.#gate = gate;
		this.#sources = configurations.flatMap((tool) => tool.registries.map((registry) => new Source(registry, tool, gate, env))).sort((a, b) => b.seenAs.href.length - a.seenAs.href.length);
		this.#suppliers = [...this.#sources, ...configurations.flatMap(({ suppliers = [] }) => suppliers)];
	}
	knows(url) {
		return this.#suppliers.some(({ seenAs }) => seenAs.host === url.host);
	}
	async serve(url, request, response) {
		const supplier = url.href.length > MAX_URL_CHARS || require_private_folder.climbs(url.pathname) ? void 0 : await this.#supplierOf(url);
		if (!supplier) return false;
		if (request.method === "GET" || request.method === "HEAD") await supplier.serve(url, request, response);
		else if (this.#gate.lists(url)) return false;
		else require_endpoint.refuse(response, READ_ONLY);
		return true;
	}
	faults() {
		return this.#sources.flatMap(({ fault }) => fault ?? []);
	}
	tookToken() {
		return this.#sources.some(({ tookToken }) => tookToken);
	}
	close() {
		for (const source of this.#sources) source.close();
	}
	async #supplierOf(url) {
		const known = this.#suppliers.find((one) => one.holds(url)) ?? this.#suppliers.find((one) => one.named(url));
		if (known) return known;
		for (const source of this.#sources) {
			await source.askAbout(url);
			if (source.named(url)) return source;
		}
	}
};
// src/bridge/registries.ts
async function openRegistryBridge(hosts, configurations, env) {
	const gate = new require_endpoint.Gate(hosts, "project.network");
	const upstream = new require_endpoint.Upstream(env);
	const authority = new Authority();
	const mirror = new Mirror(configurations, gate, env);
	const handlers = {
		async request(url, request, response) {
			if (await mirror.serve(url, request, response)) return;
			const route = await gate.admit(url);
			return "status" in route ? require_endpoint.refuse(response, route) : require_endpoint.forward(request, response, route, upstream);
		},
		async connect(url, client, enter) {
			if (mirror.knows(url) || configurations.length > 0 && !gate.lists(url)) return enter(authority.contextFor(require_flow.hostOf(url)));
			const route = await gate.admit(url);
			return "status" in route ? require_endpoint.refuseTunnel(client, route) : require_endpoint.tunnel(client, route, upstream);
		}
	};
	const certificates = [authority.certificate, ...hosts.length > 0 ? require_private_folder.trustedCertificates(env) : []];
	const files = configurations.reduce((all, tool) => ({
		...all,
		...tool.files
	}), require_private_folder.bundleOf(certificates));
	const { socket, mounts, stop } = await require_endpoint.openEndpoint(handlers, files);
	const seen = configurations.flatMap(({ registries }) => registries.map(({ url, seenAs }) => (seenAs ?? url).host));
	return {
		socket,
		mounts,
		env: configurations.reduce((all, tool) => ({
			...all,
			...tool.env
		}), require_private_folder.proxyEnvironment([...hosts, ...seen])),
		async close() {
			const stopped = stop();
			upstream.close();
			mirror.close();
			await stopped;
			return {
				network: gate.report(),
				faults: mirror.faults(),
				tookToken: mirror.tookToken()
			};
		}
	};
}
// src/ecosystems/setup-bridge.ts
async function openSetupBridge(network, env, choices = {}) {
	const named = require_list.ECOSYSTEMS.flatMap(({ registry }) => registry && network.includes(registry.name) ? [registry] : []);
	return openRegistryBridge(network.filter((entry) => !named.some(({ name }) => name === entry)), await Promise.all(named.map(({ read }) => read(env, choices))), env);
}
exports.openSetupBridge = openSetupBridge;
