"use strict";
const require_core = require("./core.js");
const require_private_folder = require("./bridge-server-private-folder.js");
const require_endpoint = require("./bridge-server-endpoint.js");
let node_stream_promises = require("node:stream/promises");
let node_crypto = require("node:crypto");
let node_buffer = require("node:buffer");
const require_flow = require("./flow.js");
// src/bridge/credentials/budget.ts
const PARTS_PER_USD = 1e12;
var Budget = class {
	name;
	#maxRequests;
	#maxUsd;
	#requests = 0;
	#refused = 0;
	#usd;
	#costUnknown = false;
	constructor({ name, maxRequests = 1e400, maxUsd = 1e400 }) {
		this.name = name;
		this.#maxRequests = maxRequests;
		this.#maxUsd = maxUsd;
	}
	refusal() {
		const setting = (key) => `\`credentials.${this.name}.${key}\` in the settings`;
		if (this.#requests >= this.#maxRequests) return require_endpoint.forbidden(`This run has made its ${this.#maxRequests} requests. For more, raise ${setting("max-requests")}.`);
		if ((this.#usd ?? 0) >= this.#maxUsd) return require_endpoint.forbidden(`This run has spent its $${this.#maxUsd}. For more, raise ${setting("max-usd")}.`);
		if (this.#costUnknown && this.#maxUsd < 1e400) return require_endpoint.forbidden(`An earlier answer reported no cost, so ${setting("max-usd")} cannot be kept. For an API that reports none, use \`max-requests\` alone.`);
	}
	count(refused) {
		if (refused) this.#refused++;
		else this.#requests++;
	}
	charge(usd) {
		if (usd === void 0) this.#costUnknown = true;
		else this.#usd = Math.round(((this.#usd ?? 0) + usd) * PARTS_PER_USD) / PARTS_PER_USD;
	}
	report() {
		return {
			credential: this.name,
			requests: this.#requests,
			refused: this.#refused,
			usd: this.#usd
		};
	}
};
// src/bridge/credentials/rebuild.ts
const PLACEHOLDER_KEY = "echo-sandbox-placeholder";
const METHODS = [
	"GET",
	"HEAD",
	"POST",
	"PUT",
	"PATCH",
	"DELETE",
	"OPTIONS"
];
const KEY_HEADERS = [
	"x-api-key",
	"api-key",
	"x-goog-api-key"
];
const DROPPED$1 = new RegExp(`^(${[
	...[
		"authorization",
		"cookie",
		...KEY_HEADERS
	],
	...[
		"accept-encoding",
		"accept-charset",
		"range",
		"if-range"
	],
	...[
		"forwarded",
		"x-forwarded-.*",
		"x-(original|rewrite)-ur[il]",
		"x-(http-)?method(-override)?"
	]
].join("|")})$`);
function faultOf({ method, path, budget }) {
	if (!METHODS.includes(method)) return require_endpoint.forbidden(`A credential cannot be used with the method ${method}.`);
	if (require_private_folder.climbs(path) || /[^!-~]|#/.test(path)) return require_endpoint.forbidden(`This path is not beneath \`credentials.${budget.name}.url\` in the settings.`);
}
function pathFor(api, path) {
	return (path.startsWith("/") ? api.url.pathname.replace(/\/+$/, "") : api.url.pathname) + path;
}
function headersFor(api, request) {
	const own = !request.headers.authorization && KEY_HEADERS.find((name) => request.headers[name] === "echo-sandbox-placeholder");
	return [
		...require_private_folder.endToEnd(request, DROPPED$1),
		["accept-encoding", "identity"],
		own ? [own, api.secret] : ["authorization", `Bearer ${api.secret}`]
	];
}
// src/bridge/credentials/call.ts
function bodySha256(request) {
	const hash = (0, node_crypto.createHash)("sha256");
	const { socket } = request;
	return new Promise((resolve) => {
		const done = () => {
			socket.off("close", done);
			resolve(hash.copy().digest("hex"));
		};
		request.on("data", (chunk) => hash.update(chunk)).on("end", done);
		socket.setMaxListeners(0).on("close", done);
	});
}
// src/bridge/credentials/cost.ts
const MAX_DOCUMENT_BYTES = 16777216;
const NEWLINE = 10;
const MAX_USD = 1e9;
var CostMeter = class {
	usd;
	#streamed;
	#charge;
	#isFree;
	#document = [];
	#bytes = 0;
	constructor({ headers, statusCode = 0 }, charge) {
		this.#streamed = /event-stream/i.test(headers["content-type"] ?? "");
		this.#isFree = statusCode >= 400;
		this.#charge = charge;
	}
	push(chunk) {
		let from = 0;
		for (let at; this.#streamed && (at = chunk.indexOf(NEWLINE, from)) >= 0; from = at + 1) {
			this.#keep(chunk.subarray(from, at));
			this.#read();
		}
		this.#keep(chunk.subarray(from));
	}
	end() {
		this.#read();
		this.#chargeIfUnknown();
	}
	#keep(bytes) {
		this.#bytes += bytes.length;
		if (this.#bytes <= MAX_DOCUMENT_BYTES) this.#document.push(bytes);
		else [this.#document, this.#isFree] = [[], false];
	}
	#read() {
		const text = Buffer.concat(this.#document).toString();
		[this.#document, this.#bytes] = [[], 0];
		if (this.#streamed && !text.startsWith("data:")) return;
		const data = text.slice(this.#streamed ? 5 : 0).trim();
		if (data === "[DONE]") return this.#chargeIfUnknown();
		const parsed = require_core.orNothing(() => JSON.parse(data));
		for (const document of [parsed, parsed?.response]) if (document) this.#note(document);
	}
	#note({ usage, choices, output, content }) {
		if (choices?.length || output?.length || content?.length) this.#isFree = false;
		const usd = usage?.cost;
		if (typeof usd !== "number" || usd < 0 || usd >= MAX_USD) return;
		this.#charge(usd - (this.usd ?? 0));
		this.usd = usd;
	}
	#chargeIfUnknown() {
		if (this.usd === void 0 && !this.#isFree) this.#charge(void 0);
	}
};
// src/bridge/credentials/recorder.ts
const MAX_TAPE_BYTES = 4194304;
var Recorder = class {
	#entries = [];
	#bytes = 0;
	start() {
		const entry = { body: [] };
		if (!this.#isDropped) this.#entries.push(entry);
		return {
			write: (chunk) => {
				if (this.#fits(chunk.length)) entry.body.push(chunk);
			},
			finish: (facts) => {
				if (this.#fits(Buffer.byteLength(JSON.stringify(facts)))) entry.facts = facts;
			}
		};
	}
	tape() {
		if (this.#isDropped) {
			const hash = (0, node_crypto.createHash)("sha256");
			for (const { facts, body } of this.#entries) hash.update(Buffer.concat(body)).update(JSON.stringify(facts ?? {}));
			return { sha256: hash.digest("hex") };
		}
		const exchanges = this.#entries.flatMap(({ facts, body }) => facts ? exchangeOf(facts, Buffer.concat(body)) : []);
		return {
			sha256: require_flow.canonicalSha256(exchanges),
			exchanges
		};
	}
	get #isDropped() {
		return this.#bytes > MAX_TAPE_BYTES;
	}
	#fits(moreBytes) {
		this.#bytes += moreBytes;
		return !this.#isDropped;
	}
};
function exchangeOf(facts, body) {
	return (0, node_buffer.isUtf8)(body) ? {
		...facts,
		body: body.toString()
	} : {
		...facts,
		body: body.toString("base64"),
		base64: true
	};
}
// src/bridge/credentials/uploads.ts
const MAX_HELD_MIB = 64;
const TOO_LARGE = {
	status: 413,
	message: `Request bodies of no stated length are limited to ${MAX_HELD_MIB} MiB at a time. Send a Content-Length.`
};
const BROKEN = {
	status: 400,
	message: "The request broke off before its end."
};
var Uploads = class {
	#heldBytes = 0;
	async gather(request, response) {
		let chunks = [];
		let bytes = 0;
		const release = () => {
			this.#heldBytes -= bytes;
			[chunks, bytes] = [void 0, 0];
		};
		response.on("close", release);
		request.on("data", (chunk) => {
			if (!chunks) return;
			chunks.push(chunk);
			bytes += chunk.length;
			this.#heldBytes += chunk.length;
			if (this.#heldBytes > MAX_HELD_MIB * 2 ** 20) release();
		});
		try {
			await (0, node_stream_promises.finished)(request);
		} catch {
			return BROKEN;
		}
		return chunks ? Buffer.concat(chunks.splice(0)) : TOO_LARGE;
	}
};
// src/bridge/credentials/relay.ts
const DROPPED = /^(content-(length|encoding)|set-cookie2?|alt-svc)$/;
const UNREADABLE = {
	status: 502,
	message: "The answer is in a form that the bridge cannot check for the secret."
};
function relayer(apis, upstream) {
	const recorder = new Recorder();
	const uploads = new Uploads();
	if ([...apis.values()].some(({ url }) => url.protocol === "https:")) upstream.secureContext();
	async function exchange(call, api, recording) {
		const { budget, method, path, request, response } = call;
		const body = request.headers["transfer-encoding"] ? await uploads.gather(request, response) : request;
		const refusal = "status" in body ? body : faultOf(call) ?? budget.refusal();
		budget.count(refusal !== void 0);
		if (refusal) return {
			...giveOwn(refusal, response, recording),
			refused: true
		};
		const headers = headersFor(api, request);
		if (Buffer.isBuffer(body)) headers.push(["content-length", String(body.length)]);
		else if (!request.headers["content-length"] && method.startsWith("P")) headers.push(["content-length", "0"]);
		const sent = upstream.send({ url: api.url }, method, pathFor(api, path), headers);
		if (Buffer.isBuffer(body)) sent.end(body);
		else require_endpoint.passBody(request, sent);
		response.on("close", () => sent.destroy());
		return relayAnswer(sent, call, api, recording);
	}
	return {
		async answer(call) {
			const { budget, method, path, request } = call;
			const recording = recorder.start();
			const hashed = bodySha256(request);
			const answered = await exchange(call, apis.get(budget.name), recording);
			recording.finish({
				credential: budget.name,
				method,
				path,
				requestSha256: await hashed,
				...answered
			});
		},
		tape: () => recorder.tape()
	};
}
async function relayAnswer(sent, call, api, recording) {
	const { budget, request, response } = call;
	let answer;
	try {
		answer = await require_endpoint.answerTo(sent);
	} catch (error) {
		if (sent.socket) budget.charge(void 0);
		if (request.socket.destroyed) return {
			headers: [],
			cutBy: "program"
		};
		return giveOwn(require_endpoint.unreachable(`The API of \`credentials.${budget.name}\``, error), response, recording);
	}
	const meter = new CostMeter(answer, (usd) => budget.charge(usd));
	const body = require_endpoint.decoded(answer);
	const status = answer.statusCode ?? 0;
	if (!body || status < 200) {
		meter.end();
		return giveOwn(UNREADABLE, response, recording);
	}
	const redactor = new require_endpoint.Redactor([api.secret]);
	const headers = redactor.headers(require_private_folder.endToEnd(answer, DROPPED));
	response.writeHead(status, headers.flat()).flushHeaders();
	const recorded = (bytes) => {
		recording.write(bytes);
		return bytes;
	};
	async function* checked(chunks) {
		for await (const chunk of chunks) {
			meter.push(chunk);
			yield recorded(redactor.push(chunk));
		}
	}
	const whole = await (0, node_stream_promises.pipeline)(body, checked, response, { end: false }).then(() => true, () => false);
	meter.end();
	const answered = {
		status,
		headers,
		...meter.usd !== void 0 && { usd: meter.usd }
	};
	if (!whole) {
		const cutBy = request.socket.destroyed ? "program" : "api";
		request.socket.destroySoon();
		return {
			...answered,
			cutBy
		};
	}
	response.end(recorded(redactor.rest()));
	return answered;
}
function giveOwn(refusal, response, recording) {
	const body = Buffer.from(require_endpoint.textOf(refusal));
	recording.write(body);
	response.writeHead(refusal.status, require_endpoint.REFUSAL_HEADERS.flat()).end(body);
	return {
		status: refusal.status,
		headers: require_endpoint.REFUSAL_HEADERS
	};
}
// src/bridge/credentials/replay.ts
const NOT_ON_TAPE = require_endpoint.forbidden("This is a replay, and the tape has no answer for this request. The first run did not make it, made it with another path or body, or made it fewer times.");
const FRAMING = /^(content-length|transfer-encoding|connection|trailer)$/i;
function replayer(exchanges) {
	const waiting = new Map();
	for (const exchange of exchanges.toReversed()) {
		const stack = waiting.get(keyOf(exchange)) ?? [];
		stack.push(exchange);
		waiting.set(keyOf(exchange), stack);
	}
	let missed = 0;
	return {
		async answer({ budget, method, path, request, response }) {
			const requestSha256 = await bodySha256(request);
			const exchange = waiting.get(keyOf({
				credential: budget.name,
				method,
				path,
				requestSha256
			}))?.pop();
			if (!exchange) {
				missed++;
				return require_endpoint.refuse(response, NOT_ON_TAPE);
			}
			budget.count(Boolean(exchange.refused));
			budget.charge(exchange.usd);
			play(exchange, response);
		},
		tape: () => ({
			sha256: require_flow.canonicalSha256(exchanges),
			missed: missed || void 0
		})
	};
}
function play({ status, headers, body: text, base64, cutBy }, response) {
	if (status === void 0) return;
	const body = Buffer.from(text, base64 ? "base64" : "utf8");
	response.writeHead(status, headers.filter(([name]) => !FRAMING.test(name)).flat()).flushHeaders();
	if (!cutBy) return void response.end(body);
	response.write(body, () => cutBy === "api" && response.destroy());
}
function keyOf(asked) {
	return JSON.stringify([
		asked.credential,
		asked.method,
		asked.path,
		asked.requestSha256
	]);
}
// src/bridge/credentials/credentials.ts
const OUTSIDE = require_endpoint.forbidden("This path is not beneath the `url` of any of this run's `credentials`.");
function openCredentials(specs, tape, env, upstream) {
	const budgets = specs.map((spec) => new Budget(spec));
	const answerer = tape ? replayer(tape) : relayer(new Map(specs.map((spec) => [spec.name, apiOf(spec, env)])), upstream);
	return {
		env: environmentFor(specs),
		async serve(request, response) {
			const [, base, path = ""] = /^(?:\w+:\/\/[^/]*)?(\/credentials\/[^/?]+)(.*)$/.exec(request.url ?? "") ?? [];
			const budget = budgets.find(({ name }) => basePath(name) === base);
			if (!budget) return require_endpoint.refuse(response, OUTSIDE);
			return answerer.answer({
				budget,
				method: request.method ?? "GET",
				path,
				request,
				response
			});
		},
		report: () => specs.length > 0 ? {
			spending: budgets.map((one) => one.report()),
			tape: answerer.tape()
		} : {}
	};
}
function basePath(name) {
	return `/credentials/${name.replace(/[^\w-]/g, (char) => `~${char.charCodeAt(0)}~`)}`;
}
function environmentFor(specs) {
	const entries = specs.flatMap(({ name, urlEnv, keyEnv }) => [[urlEnv, require_private_folder.BRIDGE_ORIGIN + basePath(name)], [keyEnv, PLACEHOLDER_KEY]]);
	const env = Object.fromEntries(entries);
	const clash = entries.find(([variable, value]) => env[variable] !== value);
	if (!clash) return env;
	throw new require_core.NoticeError("bad-option", `The credentials of this run set ${require_core.quoted(clash[0])} twice. Use one at a time, or give each its own \`url-env\`.`);
}
function apiOf({ name, url = "", secret: variable = "" }, env) {
	const secret = env[variable]?.trim();
	if (!secret) throw new require_core.NoticeError("missing-secret", `The credential ${require_core.quoted(name)} needs the variable ${require_core.quoted(variable)}, which is not set. In a workflow, add \`${variable}: \${{ secrets.${variable} }}\` under \`env:\` on the echo-sandbox step of the \`run\` job. On the command line, export it.`);
	if (/[^ -~]/.test(secret)) throw new require_core.NoticeError("missing-secret", `The variable ${require_core.quoted(variable)} holds a line break or a character that no key has. Set it to the key alone.`);
	return {
		url: new URL(url),
		secret
	};
}
// src/bridge/bridge.ts
async function openBridge({ hosts, credentials: specs, tape, env }) {
	const gate = new require_endpoint.Gate(hosts, "network");
	const upstream = new require_endpoint.Upstream(env);
	const credentials = openCredentials(specs, tape, env, upstream);
	const isOurs = (url) => url.host === new URL(require_private_folder.BRIDGE_ORIGIN).host;
	const handlers = {
		async request(url, request, response) {
			if (isOurs(url)) return credentials.serve(request, response);
			const route = await gate.admit(url);
			return "status" in route ? require_endpoint.refuse(response, route) : require_endpoint.forward(request, response, route, upstream);
		},
		async connect(url, client, enter) {
			if (isOurs(url)) return enter();
			const route = await gate.admit(url);
			return "status" in route ? require_endpoint.refuseTunnel(client, route) : require_endpoint.tunnel(client, route, upstream);
		}
	};
	const files = hosts.length > 0 ? require_private_folder.bundleOf(require_private_folder.trustedCertificates(env)) : {};
	const { socket, mounts, stop } = await require_endpoint.openEndpoint(handlers, files);
	return {
		socket,
		mounts,
		env: {
			...hosts.length > 0 ? require_private_folder.proxyEnvironment(hosts) : {},
			...credentials.env
		},
		async close() {
			const stopped = stop();
			upstream.close();
			await stopped;
			return {
				network: gate.report(),
				...credentials.report()
			};
		}
	};
}
// src/bridge/request.ts
async function bridgeFor(request, settings, env, tape) {
	const { network: hosts = [], credentials: uses = [] } = request;
	const unlisted = hosts.find((host) => !require_flow.covers(settings.network, host));
	if (unlisted !== void 0) throw new require_core.NoticeError("no-permission", `The host ${require_core.quoted(unlisted)} is not allowed here. To open it, add it to \`network\` in the settings.`);
	return openBridge({
		hosts,
		credentials: tape ? uses : uses.map((use) => configured(use, settings.credentials)),
		tape,
		env
	});
}
function configured(use, credentials) {
	const credential = Object.hasOwn(credentials, use.name) ? credentials[use.name] : void 0;
	if (!credential) throw new require_core.NoticeError("bad-option", `There is no credential named ${require_core.quoted(use.name)}. Add it to \`credentials\` in the settings.`);
	return {
		...use,
		url: credential.url,
		secret: credential.secret,
		maxRequests: Math.min(use.maxRequests ?? 1e400, credential.maxRequests ?? 1e400),
		maxUsd: Math.min(use.maxUsd ?? 1e400, credential.maxUsd ?? 1e400)
	};
}
exports.bridgeFor = bridgeFor;
