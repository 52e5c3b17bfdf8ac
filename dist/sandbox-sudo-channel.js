"use strict";
let node_v8 = require("node:v8");
const require_core = require("./core.js");
// src/sandbox/sudo/channel.ts
const HEADER_BYTES = 4;
var Channel = class {
	output;
	ours;
	ended;
	waiting = new Map();
	chunks = [];
	bytes = 0;
	wantedBytes = HEADER_BYTES;
	count = 0;
	isOpen = true;
	constructor(input, output, ours) {
		this.output = output;
		this.ours = ours;
		output.on("error", () => void 0);
		input.on("error", () => void 0).on("data", (chunk) => this.receive(chunk));
		this.ended = new Promise((resolve) => input.on("close", resolve)).then(() => {
			this.isOpen = false;
			for (const { reject } of this.waiting.values()) reject(new Error("the supervisor ended"));
		});
	}
	call(method, ...words) {
		return new Promise((resolve, reject) => {
			if (!this.isOpen) return reject(new Error("the supervisor ended"));
			this.waiting.set(++this.count, {
				resolve,
				reject
			});
			this.send({
				id: this.count,
				method,
				words
			});
		});
	}
	send(frame) {
		const body = (0, node_v8.serialize)(frame);
		const header = Buffer.alloc(HEADER_BYTES);
		header.writeUInt32BE(body.length);
		this.output.write(Buffer.concat([header, body]));
	}
	receive(chunk) {
		this.chunks.push(chunk);
		this.bytes += chunk.length;
		while (this.bytes >= this.wantedBytes) {
			const unread = Buffer.concat(this.chunks);
			this.wantedBytes = HEADER_BYTES + unread.readUInt32BE();
			if (unread.length < this.wantedBytes) return;
			const frame = (0, node_v8.deserialize)(unread.subarray(HEADER_BYTES, this.wantedBytes));
			this.chunks = [unread.subarray(this.wantedBytes)];
			this.bytes -= this.wantedBytes;
			this.wantedBytes = HEADER_BYTES;
			if ("method" in frame) this.answer(frame.id, frame.method, frame.words);
			else this.settle(frame);
		}
	}
	async answer(id, method, words) {
		try {
			this.send({
				id,
				value: await this.ours[method]?.(...words)
			});
		} catch (error) {
			const code = error instanceof require_core.NoticeError ? error.code : void 0;
			this.send({
				id,
				failure: {
					message: require_core.messageOf(error),
					code
				}
			});
		}
	}
	settle(frame) {
		const caller = this.waiting.get(frame.id);
		this.waiting.delete(frame.id);
		if ("value" in frame) return caller?.resolve(frame.value);
		const { code, message } = frame.failure;
		caller?.reject(code ? new require_core.NoticeError(code, message) : new Error(message));
	}
};
Object.defineProperty(exports, "Channel", {
	enumerable: true,
	get: function() {
		return Channel;
	}
});
