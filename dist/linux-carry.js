"use strict";
let node_net = require("node:net");
let node_child_process = require("node:child_process");
const require_core = require("./core.js");
// src/linux/splice.pl
var splice_default = "# Moves what arrives on descriptor 3 to descriptor 4, through a pipe. It exits with 0 only if no byte was lost.\nuse v5.26;\nmy $SPLICE = 0 + shift;\nmy ($FROM, $TO, $PIPE_BYTES) = (3, 4, 1 << 20);\nmy ($F_SETPIPE_SZ, $SPLICE_F_NONBLOCK) = (1031, 2);\nmy ($IPPROTO_TCP, $TCP_CONGESTION, $SOL_SOCKET, $SO_SNDBUF) = (6, 13, 1, 7);\nmy $SIOCATMARK = 0x8905;\nmy ($EAGAIN, $EINVAL, $ENOSYS) = (11, 22, 38);\n\n# Node shares the sockets, so they do not block. Our input ends when Node does.\nsub wait_until {\n  my ($ready, $descriptor) = @_;\n  my %sets = (readable => '', writable => '');\n  vec($sets{readable}, 0, 1) = vec($sets{$ready}, $descriptor, 1) = 1;\n  select($sets{readable}, $sets{writable}, undef, undef) > 0 && vec($sets{readable}, 0, 1) and exit 1;\n}\n\n# Splicing stops at TCP's urgent byte, which a plain read passes over. The pipe is empty then, so Node can go on.\nopen my $source, '<&=', $FROM or exit 0;\n\nsub is_at_urgent_byte {\n  my $answer = pack 'i', 0;\n  return ioctl($source, $SIOCATMARK, $answer) && unpack 'i', $answer;\n}\n\nsub move {\n  my ($from, $to, $bytes, @until) = @_;\n  while (1) {\n    my $moved = syscall($SPLICE, $from, 0, $to, 0, $bytes, $SPLICE_F_NONBLOCK);\n    return $moved if $moved >= 0 || $! != $EAGAIN;\n    exit 0 if $from == $FROM && is_at_urgent_byte();\n    wait_until(@until);\n  }\n}\n\n# The target is on this machine, where the pacing of a host that uses BBR would only cost time. If it is no TCP\n# socket but a Unix one, its buffer does not grow by itself.\nopen my $target, '>&=', $TO or exit 0;\nsetsockopt $target, $IPPROTO_TCP, $TCP_CONGESTION, 'reno' or setsockopt $target, $SOL_SOCKET, $SO_SNDBUF, 2 * $PIPE_BYTES;\npipe my $out, my $in or exit 0;\nfcntl $in, $F_SETPIPE_SZ, $PIPE_BYTES;\nwhile (my $held = move($FROM, fileno $in, $PIPE_BYTES, readable => $FROM)) {\n  exit($! == $EINVAL || $! == $ENOSYS ? 0 : 1) if $held < 0;\n  while ($held > 0) {\n    my $sent = move(fileno $out, $TO, $held, writable => $TO);\n    $sent > 0 or exit 1;\n    $held -= $sent;\n  }\n}\n";
// src/linux/splice.ts
const MAX_PROCESSES = 8;
let processes = 0;
function splice(from, to) {
	const [source, target] = [descriptorOf(from), descriptorOf(to)];
	if (source < 0 || target < 0 || processes >= MAX_PROCESSES) return void 0;
	const options = {
		stdio: [
			"pipe",
			"ignore",
			"ignore",
			source,
			target
		],
		env: {},
		detached: true
	};
	const child = require_core.orNothing(() => (0, node_child_process.spawn)(require_core.PERL, [
		"-e",
		splice_default,
		String(require_core.syscallNumber("splice"))
	], options));
	child?.on("error", () => void 0);
	if (child?.pid === void 0) return Promise.resolve();
	processes++;
	for (const socket of [from, to]) socket.once("close", () => child.kill("SIGKILL"));
	return new Promise((resolve) => {
		child.on("exit", (status) => {
			processes--;
			if (status !== 0) for (const socket of [from, to]) socket.destroy();
			resolve();
		});
	});
}
function descriptorOf(socket) {
	return "encrypted" in socket ? -1 : socket._handle?.fd ?? -1;
}
// src/linux/carry.ts
const SMALL_BUFFER_BYTES = 65536;
const LARGE_BUFFER_BYTES = 1048576;
const MAX_LARGE_BUFFERS = 16;
const SPLICE_AFTER_BYTES = 1048576;
let largeBuffers = 0;
function connectBorrowing(options) {
	let buffer = Buffer.allocUnsafeSlow(SMALL_BUFFER_BYTES);
	const callback = (bytes) => {
		socket.emit("data", buffer.subarray(0, bytes));
		if (bytes === SMALL_BUFFER_BYTES && bytes === buffer.length && largeBuffers < MAX_LARGE_BUFFERS) {
			buffer = Buffer.allocUnsafeSlow(LARGE_BUFFER_BYTES);
			largeBuffers++;
			socket.once("close", () => largeBuffers--);
		}
		return !socket.isPaused();
	};
	const socket = (0, node_net.connect)({
		...options,
		onread: {
			buffer: () => buffer,
			callback
		}
	});
	return socket;
}
function carry(from, to) {
	let bytes = 0;
	let isSplicing = false;
	const goOn = () => {
		if (isSplicing || to.writableLength > 0) return;
		const splicing = bytes >= SPLICE_AFTER_BYTES ? splice(from, to) : void 0;
		if (!splicing) return void from.resume();
		from.pause();
		isSplicing = true;
		splicing.then(() => {
			[isSplicing, bytes] = [false, -1e400];
			from.resume();
		});
	};
	from.on("data", (chunk) => {
		bytes += chunk.length;
		to.write("encrypted" in from ? Buffer.from(chunk) : chunk, goOn);
		if (to.writableLength > 0) from.pause();
	});
	from.on("end", () => to.end()).resume();
}
Object.defineProperty(exports, "carry", {
	enumerable: true,
	get: function() {
		return carry;
	}
});
Object.defineProperty(exports, "connectBorrowing", {
	enumerable: true,
	get: function() {
		return connectBorrowing;
	}
});
