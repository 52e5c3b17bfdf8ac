"use strict";
// src/github/address.ts
const PUBLIC_SERVER = "https://github.com";
const PATH = /^\/([\w-][\w.-]*\/[\w.-]+)\/(?:issues|pull)\/(\d{1,15})(?:\/(?:files|commits|changes)?)?$/i;
const BODY_FRAGMENT = /^(?:#issue-\d+|#top)?$/i;
function parseAddress(text) {
	if (!URL.canParse(text)) return void 0;
	const { origin, pathname, hash } = new URL(text);
	const [, repository, issue] = PATH.exec(pathname) ?? [];
	const comment = /^#issuecomment-(\d{1,15})$/i.exec(hash)?.[1];
	if (!repository || !(comment ?? BODY_FRAGMENT.test(hash))) return void 0;
	return {
		origin: origin === "https://www.github.com" ? PUBLIC_SERVER : origin,
		repository,
		issue: Number(issue),
		comment: comment === void 0 ? void 0 : Number(comment)
	};
}
function parseRemote(remote) {
	const text = remote.trim().replace(/^(?:[\w.-]+@)?([\w.-]+):(?!\/\/)\/?/, "ssh://$1/");
	if (!URL.canParse(text)) return void 0;
	const { protocol, origin, hostname, pathname } = new URL(text);
	const repository = /^\/([\w-][\w.-]*\/[\w.-]+?)(?:\.git)?\/?$/.exec(pathname)?.[1];
	if (!repository || !hostname) return void 0;
	if (/^(?:www\.|ssh\.)?github\.com$/i.test(hostname)) return {
		origin: PUBLIC_SERVER,
		repository
	};
	return {
		origin: protocol.startsWith("http") ? origin : `https://${hostname}`,
		repository
	};
}
function apiFor(origin, env) {
	const [server, api] = [originOf(env.GITHUB_SERVER_URL), originOf(env.GITHUB_API_URL)];
	const usualApi = /\/\/(github|[\w-]+\.ghe)\.com$/.test(origin) ? origin.replace("//", "//api.") : `${origin}/api/v3`;
	if (origin !== (server ?? PUBLIC_SERVER) && origin !== api) return { apiUrl: usualApi };
	const apiUrl = env.GITHUB_API_URL || usualApi;
	const token = env.GH_TOKEN || env.GITHUB_TOKEN || void 0;
	return {
		apiUrl,
		token,
		gitToken: origin === server || originOf(apiUrl) === originOf(usualApi) ? token : void 0
	};
}
function originOf(url) {
	return url && URL.canParse(url) ? new URL(url).origin : void 0;
}
Object.defineProperty(exports, "apiFor", {
	enumerable: true,
	get: function() {
		return apiFor;
	}
});
Object.defineProperty(exports, "parseAddress", {
	enumerable: true,
	get: function() {
		return parseAddress;
	}
});
Object.defineProperty(exports, "parseRemote", {
	enumerable: true,
	get: function() {
		return parseRemote;
	}
});
