"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_acorn = require("./lib-acorn.js");
const require_core = require("./core.js");
// node_modules/sucrase/dist/esm/parser/tokenizer/keywords.js
var ContextualKeyword;
(function(ContextualKeyword) {
	const NONE = 0;
	ContextualKeyword[ContextualKeyword["NONE"] = NONE] = "NONE";
	const _abstract = 1;
	ContextualKeyword[ContextualKeyword["_abstract"] = _abstract] = "_abstract";
	const _accessor = 2;
	ContextualKeyword[ContextualKeyword["_accessor"] = _accessor] = "_accessor";
	const _as = 3;
	ContextualKeyword[ContextualKeyword["_as"] = _as] = "_as";
	const _assert = 4;
	ContextualKeyword[ContextualKeyword["_assert"] = _assert] = "_assert";
	const _asserts = 5;
	ContextualKeyword[ContextualKeyword["_asserts"] = _asserts] = "_asserts";
	const _async = 6;
	ContextualKeyword[ContextualKeyword["_async"] = _async] = "_async";
	const _await = 7;
	ContextualKeyword[ContextualKeyword["_await"] = _await] = "_await";
	const _checks = 8;
	ContextualKeyword[ContextualKeyword["_checks"] = _checks] = "_checks";
	const _constructor = 9;
	ContextualKeyword[ContextualKeyword["_constructor"] = _constructor] = "_constructor";
	const _declare = 10;
	ContextualKeyword[ContextualKeyword["_declare"] = _declare] = "_declare";
	const _enum = 11;
	ContextualKeyword[ContextualKeyword["_enum"] = _enum] = "_enum";
	const _exports = 12;
	ContextualKeyword[ContextualKeyword["_exports"] = _exports] = "_exports";
	const _from = 13;
	ContextualKeyword[ContextualKeyword["_from"] = _from] = "_from";
	const _get = 14;
	ContextualKeyword[ContextualKeyword["_get"] = _get] = "_get";
	const _global = 15;
	ContextualKeyword[ContextualKeyword["_global"] = _global] = "_global";
	const _implements = 16;
	ContextualKeyword[ContextualKeyword["_implements"] = _implements] = "_implements";
	const _infer = 17;
	ContextualKeyword[ContextualKeyword["_infer"] = _infer] = "_infer";
	const _interface = 18;
	ContextualKeyword[ContextualKeyword["_interface"] = _interface] = "_interface";
	const _is = 19;
	ContextualKeyword[ContextualKeyword["_is"] = _is] = "_is";
	const _keyof = 20;
	ContextualKeyword[ContextualKeyword["_keyof"] = _keyof] = "_keyof";
	const _mixins = 21;
	ContextualKeyword[ContextualKeyword["_mixins"] = _mixins] = "_mixins";
	const _module = 22;
	ContextualKeyword[ContextualKeyword["_module"] = _module] = "_module";
	const _namespace = 23;
	ContextualKeyword[ContextualKeyword["_namespace"] = _namespace] = "_namespace";
	const _of = 24;
	ContextualKeyword[ContextualKeyword["_of"] = _of] = "_of";
	const _opaque = 25;
	ContextualKeyword[ContextualKeyword["_opaque"] = _opaque] = "_opaque";
	const _out = 26;
	ContextualKeyword[ContextualKeyword["_out"] = _out] = "_out";
	const _override = 27;
	ContextualKeyword[ContextualKeyword["_override"] = _override] = "_override";
	const _private = 28;
	ContextualKeyword[ContextualKeyword["_private"] = _private] = "_private";
	const _protected = 29;
	ContextualKeyword[ContextualKeyword["_protected"] = _protected] = "_protected";
	const _proto = 30;
	ContextualKeyword[ContextualKeyword["_proto"] = _proto] = "_proto";
	const _public = 31;
	ContextualKeyword[ContextualKeyword["_public"] = _public] = "_public";
	const _readonly = 32;
	ContextualKeyword[ContextualKeyword["_readonly"] = _readonly] = "_readonly";
	const _require = 33;
	ContextualKeyword[ContextualKeyword["_require"] = _require] = "_require";
	const _satisfies = 34;
	ContextualKeyword[ContextualKeyword["_satisfies"] = _satisfies] = "_satisfies";
	const _set = 35;
	ContextualKeyword[ContextualKeyword["_set"] = _set] = "_set";
	const _static = 36;
	ContextualKeyword[ContextualKeyword["_static"] = _static] = "_static";
	const _symbol = 37;
	ContextualKeyword[ContextualKeyword["_symbol"] = _symbol] = "_symbol";
	const _type = 38;
	ContextualKeyword[ContextualKeyword["_type"] = _type] = "_type";
	const _unique = 39;
	ContextualKeyword[ContextualKeyword["_unique"] = _unique] = "_unique";
	const _using = 40;
	ContextualKeyword[ContextualKeyword["_using"] = _using] = "_using";
})(ContextualKeyword || (ContextualKeyword = {}));
// node_modules/sucrase/dist/esm/parser/tokenizer/types.js
var TokenType;
(function(TokenType) {
	const PRECEDENCE_MASK = 15;
	TokenType[TokenType["PRECEDENCE_MASK"] = PRECEDENCE_MASK] = "PRECEDENCE_MASK";
	const IS_KEYWORD = 16;
	TokenType[TokenType["IS_KEYWORD"] = IS_KEYWORD] = "IS_KEYWORD";
	const IS_ASSIGN = 32;
	TokenType[TokenType["IS_ASSIGN"] = IS_ASSIGN] = "IS_ASSIGN";
	const IS_RIGHT_ASSOCIATIVE = 64;
	TokenType[TokenType["IS_RIGHT_ASSOCIATIVE"] = IS_RIGHT_ASSOCIATIVE] = "IS_RIGHT_ASSOCIATIVE";
	const IS_PREFIX = 128;
	TokenType[TokenType["IS_PREFIX"] = IS_PREFIX] = "IS_PREFIX";
	const IS_POSTFIX = 256;
	TokenType[TokenType["IS_POSTFIX"] = IS_POSTFIX] = "IS_POSTFIX";
	const IS_EXPRESSION_START = 512;
	TokenType[TokenType["IS_EXPRESSION_START"] = IS_EXPRESSION_START] = "IS_EXPRESSION_START";
	const num = 512;
	TokenType[TokenType["num"] = num] = "num";
	const bigint = 1536;
	TokenType[TokenType["bigint"] = bigint] = "bigint";
	const decimal = 2560;
	TokenType[TokenType["decimal"] = decimal] = "decimal";
	const regexp = 3584;
	TokenType[TokenType["regexp"] = regexp] = "regexp";
	const string = 4608;
	TokenType[TokenType["string"] = string] = "string";
	const name = 5632;
	TokenType[TokenType["name"] = name] = "name";
	const eof = 6144;
	TokenType[TokenType["eof"] = eof] = "eof";
	const bracketL = 7680;
	TokenType[TokenType["bracketL"] = bracketL] = "bracketL";
	const bracketR = 8192;
	TokenType[TokenType["bracketR"] = bracketR] = "bracketR";
	const braceL = 9728;
	TokenType[TokenType["braceL"] = braceL] = "braceL";
	const braceBarL = 10752;
	TokenType[TokenType["braceBarL"] = braceBarL] = "braceBarL";
	const braceR = 11264;
	TokenType[TokenType["braceR"] = braceR] = "braceR";
	const braceBarR = 12288;
	TokenType[TokenType["braceBarR"] = braceBarR] = "braceBarR";
	const parenL = 13824;
	TokenType[TokenType["parenL"] = parenL] = "parenL";
	const parenR = 14336;
	TokenType[TokenType["parenR"] = parenR] = "parenR";
	const comma = 15360;
	TokenType[TokenType["comma"] = comma] = "comma";
	const semi = 16384;
	TokenType[TokenType["semi"] = semi] = "semi";
	const colon = 17408;
	TokenType[TokenType["colon"] = colon] = "colon";
	const doubleColon = 18432;
	TokenType[TokenType["doubleColon"] = doubleColon] = "doubleColon";
	const dot = 19456;
	TokenType[TokenType["dot"] = dot] = "dot";
	const question = 20480;
	TokenType[TokenType["question"] = question] = "question";
	const questionDot = 21504;
	TokenType[TokenType["questionDot"] = questionDot] = "questionDot";
	const arrow = 22528;
	TokenType[TokenType["arrow"] = arrow] = "arrow";
	const template = 23552;
	TokenType[TokenType["template"] = template] = "template";
	const ellipsis = 24576;
	TokenType[TokenType["ellipsis"] = ellipsis] = "ellipsis";
	const backQuote = 25600;
	TokenType[TokenType["backQuote"] = backQuote] = "backQuote";
	const dollarBraceL = 27136;
	TokenType[TokenType["dollarBraceL"] = dollarBraceL] = "dollarBraceL";
	const at = 27648;
	TokenType[TokenType["at"] = at] = "at";
	const hash = 29184;
	TokenType[TokenType["hash"] = hash] = "hash";
	const eq = 29728;
	TokenType[TokenType["eq"] = eq] = "eq";
	const assign = 30752;
	TokenType[TokenType["assign"] = assign] = "assign";
	const preIncDec = 32640;
	TokenType[TokenType["preIncDec"] = preIncDec] = "preIncDec";
	const postIncDec = 33664;
	TokenType[TokenType["postIncDec"] = postIncDec] = "postIncDec";
	const bang = 34432;
	TokenType[TokenType["bang"] = bang] = "bang";
	const tilde = 35456;
	TokenType[TokenType["tilde"] = tilde] = "tilde";
	const pipeline = 35841;
	TokenType[TokenType["pipeline"] = pipeline] = "pipeline";
	const nullishCoalescing = 36866;
	TokenType[TokenType["nullishCoalescing"] = nullishCoalescing] = "nullishCoalescing";
	const logicalOR = 37890;
	TokenType[TokenType["logicalOR"] = logicalOR] = "logicalOR";
	const logicalAND = 38915;
	TokenType[TokenType["logicalAND"] = logicalAND] = "logicalAND";
	const bitwiseOR = 39940;
	TokenType[TokenType["bitwiseOR"] = bitwiseOR] = "bitwiseOR";
	const bitwiseXOR = 40965;
	TokenType[TokenType["bitwiseXOR"] = bitwiseXOR] = "bitwiseXOR";
	const bitwiseAND = 41990;
	TokenType[TokenType["bitwiseAND"] = bitwiseAND] = "bitwiseAND";
	const equality = 43015;
	TokenType[TokenType["equality"] = equality] = "equality";
	const lessThan = 44040;
	TokenType[TokenType["lessThan"] = lessThan] = "lessThan";
	const greaterThan = 45064;
	TokenType[TokenType["greaterThan"] = greaterThan] = "greaterThan";
	const relationalOrEqual = 46088;
	TokenType[TokenType["relationalOrEqual"] = relationalOrEqual] = "relationalOrEqual";
	const bitShiftL = 47113;
	TokenType[TokenType["bitShiftL"] = bitShiftL] = "bitShiftL";
	const bitShiftR = 48137;
	TokenType[TokenType["bitShiftR"] = bitShiftR] = "bitShiftR";
	const plus = 49802;
	TokenType[TokenType["plus"] = plus] = "plus";
	const minus = 50826;
	TokenType[TokenType["minus"] = minus] = "minus";
	const modulo = 51723;
	TokenType[TokenType["modulo"] = modulo] = "modulo";
	const star = 52235;
	TokenType[TokenType["star"] = star] = "star";
	const slash = 53259;
	TokenType[TokenType["slash"] = slash] = "slash";
	const exponent = 54348;
	TokenType[TokenType["exponent"] = exponent] = "exponent";
	const jsxName = 55296;
	TokenType[TokenType["jsxName"] = jsxName] = "jsxName";
	const jsxText = 56320;
	TokenType[TokenType["jsxText"] = jsxText] = "jsxText";
	const jsxEmptyText = 57344;
	TokenType[TokenType["jsxEmptyText"] = jsxEmptyText] = "jsxEmptyText";
	const jsxTagStart = 58880;
	TokenType[TokenType["jsxTagStart"] = jsxTagStart] = "jsxTagStart";
	const jsxTagEnd = 59392;
	TokenType[TokenType["jsxTagEnd"] = jsxTagEnd] = "jsxTagEnd";
	const typeParameterStart = 60928;
	TokenType[TokenType["typeParameterStart"] = typeParameterStart] = "typeParameterStart";
	const nonNullAssertion = 61440;
	TokenType[TokenType["nonNullAssertion"] = nonNullAssertion] = "nonNullAssertion";
	const _break = 62480;
	TokenType[TokenType["_break"] = _break] = "_break";
	const _case = 63504;
	TokenType[TokenType["_case"] = _case] = "_case";
	const _catch = 64528;
	TokenType[TokenType["_catch"] = _catch] = "_catch";
	const _continue = 65552;
	TokenType[TokenType["_continue"] = _continue] = "_continue";
	const _debugger = 66576;
	TokenType[TokenType["_debugger"] = _debugger] = "_debugger";
	const _default = 67600;
	TokenType[TokenType["_default"] = _default] = "_default";
	const _do = 68624;
	TokenType[TokenType["_do"] = _do] = "_do";
	const _else = 69648;
	TokenType[TokenType["_else"] = _else] = "_else";
	const _finally = 70672;
	TokenType[TokenType["_finally"] = _finally] = "_finally";
	const _for = 71696;
	TokenType[TokenType["_for"] = _for] = "_for";
	const _function = 73232;
	TokenType[TokenType["_function"] = _function] = "_function";
	const _if = 73744;
	TokenType[TokenType["_if"] = _if] = "_if";
	const _return = 74768;
	TokenType[TokenType["_return"] = _return] = "_return";
	const _switch = 75792;
	TokenType[TokenType["_switch"] = _switch] = "_switch";
	const _throw = 77456;
	TokenType[TokenType["_throw"] = _throw] = "_throw";
	const _try = 77840;
	TokenType[TokenType["_try"] = _try] = "_try";
	const _var = 78864;
	TokenType[TokenType["_var"] = _var] = "_var";
	const _let = 79888;
	TokenType[TokenType["_let"] = _let] = "_let";
	const _const = 80912;
	TokenType[TokenType["_const"] = _const] = "_const";
	const _while = 81936;
	TokenType[TokenType["_while"] = _while] = "_while";
	const _with = 82960;
	TokenType[TokenType["_with"] = _with] = "_with";
	const _new = 84496;
	TokenType[TokenType["_new"] = _new] = "_new";
	const _this = 85520;
	TokenType[TokenType["_this"] = _this] = "_this";
	const _super = 86544;
	TokenType[TokenType["_super"] = _super] = "_super";
	const _class = 87568;
	TokenType[TokenType["_class"] = _class] = "_class";
	const _extends = 88080;
	TokenType[TokenType["_extends"] = _extends] = "_extends";
	const _export = 89104;
	TokenType[TokenType["_export"] = _export] = "_export";
	const _import = 90640;
	TokenType[TokenType["_import"] = _import] = "_import";
	const _yield = 91664;
	TokenType[TokenType["_yield"] = _yield] = "_yield";
	const _null = 92688;
	TokenType[TokenType["_null"] = _null] = "_null";
	const _true = 93712;
	TokenType[TokenType["_true"] = _true] = "_true";
	const _false = 94736;
	TokenType[TokenType["_false"] = _false] = "_false";
	const _in = 95256;
	TokenType[TokenType["_in"] = _in] = "_in";
	const _instanceof = 96280;
	TokenType[TokenType["_instanceof"] = _instanceof] = "_instanceof";
	const _typeof = 97936;
	TokenType[TokenType["_typeof"] = _typeof] = "_typeof";
	const _void = 98960;
	TokenType[TokenType["_void"] = _void] = "_void";
	const _delete = 99984;
	TokenType[TokenType["_delete"] = _delete] = "_delete";
	const _async = 100880;
	TokenType[TokenType["_async"] = _async] = "_async";
	const _get = 101904;
	TokenType[TokenType["_get"] = _get] = "_get";
	const _set = 102928;
	TokenType[TokenType["_set"] = _set] = "_set";
	const _declare = 103952;
	TokenType[TokenType["_declare"] = _declare] = "_declare";
	const _readonly = 104976;
	TokenType[TokenType["_readonly"] = _readonly] = "_readonly";
	const _abstract = 106e3;
	TokenType[TokenType["_abstract"] = _abstract] = "_abstract";
	const _static = 107024;
	TokenType[TokenType["_static"] = _static] = "_static";
	const _public = 107536;
	TokenType[TokenType["_public"] = _public] = "_public";
	const _private = 108560;
	TokenType[TokenType["_private"] = _private] = "_private";
	const _protected = 109584;
	TokenType[TokenType["_protected"] = _protected] = "_protected";
	const _override = 110608;
	TokenType[TokenType["_override"] = _override] = "_override";
	const _as = 112144;
	TokenType[TokenType["_as"] = _as] = "_as";
	const _enum = 113168;
	TokenType[TokenType["_enum"] = _enum] = "_enum";
	const _type = 114192;
	TokenType[TokenType["_type"] = _type] = "_type";
	const _implements = 115216;
	TokenType[TokenType["_implements"] = _implements] = "_implements";
})(TokenType || (TokenType = {}));
function formatTokenType(tokenType) {
	switch (tokenType) {
		case TokenType.num: return "num";
		case TokenType.bigint: return "bigint";
		case TokenType.decimal: return "decimal";
		case TokenType.regexp: return "regexp";
		case TokenType.string: return "string";
		case TokenType.name: return "name";
		case TokenType.eof: return "eof";
		case TokenType.bracketL: return "[";
		case TokenType.bracketR: return "]";
		case TokenType.braceL: return "{";
		case TokenType.braceBarL: return "{|";
		case TokenType.braceR: return "}";
		case TokenType.braceBarR: return "|}";
		case TokenType.parenL: return "(";
		case TokenType.parenR: return ")";
		case TokenType.comma: return ",";
		case TokenType.semi: return ";";
		case TokenType.colon: return ":";
		case TokenType.doubleColon: return "::";
		case TokenType.dot: return ".";
		case TokenType.question: return "?";
		case TokenType.questionDot: return "?.";
		case TokenType.arrow: return "=>";
		case TokenType.template: return "template";
		case TokenType.ellipsis: return "...";
		case TokenType.backQuote: return "`";
		case TokenType.dollarBraceL: return "${";
		case TokenType.at: return "@";
		case TokenType.hash: return "#";
		case TokenType.eq: return "=";
		case TokenType.assign: return "_=";
		case TokenType.preIncDec: return "++/--";
		case TokenType.postIncDec: return "++/--";
		case TokenType.bang: return "!";
		case TokenType.tilde: return "~";
		case TokenType.pipeline: return "|>";
		case TokenType.nullishCoalescing: return "??";
		case TokenType.logicalOR: return "||";
		case TokenType.logicalAND: return "&&";
		case TokenType.bitwiseOR: return "|";
		case TokenType.bitwiseXOR: return "^";
		case TokenType.bitwiseAND: return "&";
		case TokenType.equality: return "==/!=";
		case TokenType.lessThan: return "<";
		case TokenType.greaterThan: return ">";
		case TokenType.relationalOrEqual: return "<=/>=";
		case TokenType.bitShiftL: return "<<";
		case TokenType.bitShiftR: return ">>/>>>";
		case TokenType.plus: return "+";
		case TokenType.minus: return "-";
		case TokenType.modulo: return "%";
		case TokenType.star: return "*";
		case TokenType.slash: return "/";
		case TokenType.exponent: return "**";
		case TokenType.jsxName: return "jsxName";
		case TokenType.jsxText: return "jsxText";
		case TokenType.jsxEmptyText: return "jsxEmptyText";
		case TokenType.jsxTagStart: return "jsxTagStart";
		case TokenType.jsxTagEnd: return "jsxTagEnd";
		case TokenType.typeParameterStart: return "typeParameterStart";
		case TokenType.nonNullAssertion: return "nonNullAssertion";
		case TokenType._break: return "break";
		case TokenType._case: return "case";
		case TokenType._catch: return "catch";
		case TokenType._continue: return "continue";
		case TokenType._debugger: return "debugger";
		case TokenType._default: return "default";
		case TokenType._do: return "do";
		case TokenType._else: return "else";
		case TokenType._finally: return "finally";
		case TokenType._for: return "for";
		case TokenType._function: return "function";
		case TokenType._if: return "if";
		case TokenType._return: return "return";
		case TokenType._switch: return "switch";
		case TokenType._throw: return "throw";
		case TokenType._try: return "try";
		case TokenType._var: return "var";
		case TokenType._let: return "let";
		case TokenType._const: return "const";
		case TokenType._while: return "while";
		case TokenType._with: return "with";
		case TokenType._new: return "new";
		case TokenType._this: return "this";
		case TokenType._super: return "super";
		case TokenType._class: return "class";
		case TokenType._extends: return "extends";
		case TokenType._export: return "export";
		case TokenType._import: return "import";
		case TokenType._yield: return "yield";
		case TokenType._null: return "null";
		case TokenType._true: return "true";
		case TokenType._false: return "false";
		case TokenType._in: return "in";
		case TokenType._instanceof: return "instanceof";
		case TokenType._typeof: return "typeof";
		case TokenType._void: return "void";
		case TokenType._delete: return "delete";
		case TokenType._async: return "async";
		case TokenType._get: return "get";
		case TokenType._set: return "set";
		case TokenType._declare: return "declare";
		case TokenType._readonly: return "readonly";
		case TokenType._abstract: return "abstract";
		case TokenType._static: return "static";
		case TokenType._public: return "public";
		case TokenType._private: return "private";
		case TokenType._protected: return "protected";
		case TokenType._override: return "override";
		case TokenType._as: return "as";
		case TokenType._enum: return "enum";
		case TokenType._type: return "type";
		case TokenType._implements: return "implements";
		default: return "";
	}
}
// node_modules/sucrase/dist/esm/parser/tokenizer/state.js
var Scope = class {
	constructor(startTokenIndex, endTokenIndex, isFunctionScope) {
		this.startTokenIndex = startTokenIndex;
		this.endTokenIndex = endTokenIndex;
		this.isFunctionScope = isFunctionScope;
	}
};
var StateSnapshot = class {
	constructor(potentialArrowAt, noAnonFunctionType, inDisallowConditionalTypesContext, tokensLength, scopesLength, pos, type, contextualKeyword, start, end, isType, scopeDepth, error) {
		this.potentialArrowAt = potentialArrowAt;
		this.noAnonFunctionType = noAnonFunctionType;
		this.inDisallowConditionalTypesContext = inDisallowConditionalTypesContext;
		this.tokensLength = tokensLength;
		this.scopesLength = scopesLength;
		this.pos = pos;
		this.type = type;
		this.contextualKeyword = contextualKeyword;
		this.start = start;
		this.end = end;
		this.isType = isType;
		this.scopeDepth = scopeDepth;
		this.error = error;
	}
};
var State = class State {
	constructor() {
		State.prototype.__init.call(this);
		State.prototype.__init2.call(this);
		State.prototype.__init3.call(this);
		State.prototype.__init4.call(this);
		State.prototype.__init5.call(this);
		State.prototype.__init6.call(this);
		State.prototype.__init7.call(this);
		State.prototype.__init8.call(this);
		State.prototype.__init9.call(this);
		State.prototype.__init10.call(this);
		State.prototype.__init11.call(this);
		State.prototype.__init12.call(this);
		State.prototype.__init13.call(this);
	}
	__init() {
		this.potentialArrowAt = -1;
	}
	__init2() {
		this.noAnonFunctionType = false;
	}
	__init3() {
		this.inDisallowConditionalTypesContext = false;
	}
	__init4() {
		this.tokens = [];
	}
	__init5() {
		this.scopes = [];
	}
	__init6() {
		this.pos = 0;
	}
	__init7() {
		this.type = TokenType.eof;
	}
	__init8() {
		this.contextualKeyword = ContextualKeyword.NONE;
	}
	__init9() {
		this.start = 0;
	}
	__init10() {
		this.end = 0;
	}
	__init11() {
		this.isType = false;
	}
	__init12() {
		this.scopeDepth = 0;
	}
	__init13() {
		this.error = null;
	}
	snapshot() {
		return new StateSnapshot(this.potentialArrowAt, this.noAnonFunctionType, this.inDisallowConditionalTypesContext, this.tokens.length, this.scopes.length, this.pos, this.type, this.contextualKeyword, this.start, this.end, this.isType, this.scopeDepth, this.error);
	}
	restoreFromSnapshot(snapshot) {
		this.potentialArrowAt = snapshot.potentialArrowAt;
		this.noAnonFunctionType = snapshot.noAnonFunctionType;
		this.inDisallowConditionalTypesContext = snapshot.inDisallowConditionalTypesContext;
		this.tokens.length = snapshot.tokensLength;
		this.scopes.length = snapshot.scopesLength;
		this.pos = snapshot.pos;
		this.type = snapshot.type;
		this.contextualKeyword = snapshot.contextualKeyword;
		this.start = snapshot.start;
		this.end = snapshot.end;
		this.isType = snapshot.isType;
		this.scopeDepth = snapshot.scopeDepth;
		this.error = snapshot.error;
	}
};
// node_modules/sucrase/dist/esm/parser/util/charcodes.js
var charCodes;
(function(charCodes) {
	const backSpace = 8;
	charCodes[charCodes["backSpace"] = backSpace] = "backSpace";
	const lineFeed = 10;
	charCodes[charCodes["lineFeed"] = lineFeed] = "lineFeed";
	const tab = 9;
	charCodes[charCodes["tab"] = tab] = "tab";
	const carriageReturn = 13;
	charCodes[charCodes["carriageReturn"] = carriageReturn] = "carriageReturn";
	const shiftOut = 14;
	charCodes[charCodes["shiftOut"] = shiftOut] = "shiftOut";
	const space = 32;
	charCodes[charCodes["space"] = space] = "space";
	const exclamationMark = 33;
	charCodes[charCodes["exclamationMark"] = exclamationMark] = "exclamationMark";
	const quotationMark = 34;
	charCodes[charCodes["quotationMark"] = quotationMark] = "quotationMark";
	const numberSign = 35;
	charCodes[charCodes["numberSign"] = numberSign] = "numberSign";
	const dollarSign = 36;
	charCodes[charCodes["dollarSign"] = dollarSign] = "dollarSign";
	const percentSign = 37;
	charCodes[charCodes["percentSign"] = percentSign] = "percentSign";
	const ampersand = 38;
	charCodes[charCodes["ampersand"] = ampersand] = "ampersand";
	const apostrophe = 39;
	charCodes[charCodes["apostrophe"] = apostrophe] = "apostrophe";
	const leftParenthesis = 40;
	charCodes[charCodes["leftParenthesis"] = leftParenthesis] = "leftParenthesis";
	const rightParenthesis = 41;
	charCodes[charCodes["rightParenthesis"] = rightParenthesis] = "rightParenthesis";
	const asterisk = 42;
	charCodes[charCodes["asterisk"] = asterisk] = "asterisk";
	const plusSign = 43;
	charCodes[charCodes["plusSign"] = plusSign] = "plusSign";
	const comma = 44;
	charCodes[charCodes["comma"] = comma] = "comma";
	const dash = 45;
	charCodes[charCodes["dash"] = dash] = "dash";
	const dot = 46;
	charCodes[charCodes["dot"] = dot] = "dot";
	const slash = 47;
	charCodes[charCodes["slash"] = slash] = "slash";
	const digit0 = 48;
	charCodes[charCodes["digit0"] = digit0] = "digit0";
	const digit1 = 49;
	charCodes[charCodes["digit1"] = digit1] = "digit1";
	const digit2 = 50;
	charCodes[charCodes["digit2"] = digit2] = "digit2";
	const digit3 = 51;
	charCodes[charCodes["digit3"] = digit3] = "digit3";
	const digit4 = 52;
	charCodes[charCodes["digit4"] = digit4] = "digit4";
	const digit5 = 53;
	charCodes[charCodes["digit5"] = digit5] = "digit5";
	const digit6 = 54;
	charCodes[charCodes["digit6"] = digit6] = "digit6";
	const digit7 = 55;
	charCodes[charCodes["digit7"] = digit7] = "digit7";
	const digit8 = 56;
	charCodes[charCodes["digit8"] = digit8] = "digit8";
	const digit9 = 57;
	charCodes[charCodes["digit9"] = digit9] = "digit9";
	const colon = 58;
	charCodes[charCodes["colon"] = colon] = "colon";
	const semicolon = 59;
	charCodes[charCodes["semicolon"] = semicolon] = "semicolon";
	const lessThan = 60;
	charCodes[charCodes["lessThan"] = lessThan] = "lessThan";
	const equalsTo = 61;
	charCodes[charCodes["equalsTo"] = equalsTo] = "equalsTo";
	const greaterThan = 62;
	charCodes[charCodes["greaterThan"] = greaterThan] = "greaterThan";
	const questionMark = 63;
	charCodes[charCodes["questionMark"] = questionMark] = "questionMark";
	const atSign = 64;
	charCodes[charCodes["atSign"] = atSign] = "atSign";
	const uppercaseA = 65;
	charCodes[charCodes["uppercaseA"] = uppercaseA] = "uppercaseA";
	const uppercaseB = 66;
	charCodes[charCodes["uppercaseB"] = uppercaseB] = "uppercaseB";
	const uppercaseC = 67;
	charCodes[charCodes["uppercaseC"] = uppercaseC] = "uppercaseC";
	const uppercaseD = 68;
	charCodes[charCodes["uppercaseD"] = uppercaseD] = "uppercaseD";
	const uppercaseE = 69;
	charCodes[charCodes["uppercaseE"] = uppercaseE] = "uppercaseE";
	const uppercaseF = 70;
	charCodes[charCodes["uppercaseF"] = uppercaseF] = "uppercaseF";
	const uppercaseG = 71;
	charCodes[charCodes["uppercaseG"] = uppercaseG] = "uppercaseG";
	const uppercaseH = 72;
	charCodes[charCodes["uppercaseH"] = uppercaseH] = "uppercaseH";
	const uppercaseI = 73;
	charCodes[charCodes["uppercaseI"] = uppercaseI] = "uppercaseI";
	const uppercaseJ = 74;
	charCodes[charCodes["uppercaseJ"] = uppercaseJ] = "uppercaseJ";
	const uppercaseK = 75;
	charCodes[charCodes["uppercaseK"] = uppercaseK] = "uppercaseK";
	const uppercaseL = 76;
	charCodes[charCodes["uppercaseL"] = uppercaseL] = "uppercaseL";
	const uppercaseM = 77;
	charCodes[charCodes["uppercaseM"] = uppercaseM] = "uppercaseM";
	const uppercaseN = 78;
	charCodes[charCodes["uppercaseN"] = uppercaseN] = "uppercaseN";
	const uppercaseO = 79;
	charCodes[charCodes["uppercaseO"] = uppercaseO] = "uppercaseO";
	const uppercaseP = 80;
	charCodes[charCodes["uppercaseP"] = uppercaseP] = "uppercaseP";
	const uppercaseQ = 81;
	charCodes[charCodes["uppercaseQ"] = uppercaseQ] = "uppercaseQ";
	const uppercaseR = 82;
	charCodes[charCodes["uppercaseR"] = uppercaseR] = "uppercaseR";
	const uppercaseS = 83;
	charCodes[charCodes["uppercaseS"] = uppercaseS] = "uppercaseS";
	const uppercaseT = 84;
	charCodes[charCodes["uppercaseT"] = uppercaseT] = "uppercaseT";
	const uppercaseU = 85;
	charCodes[charCodes["uppercaseU"] = uppercaseU] = "uppercaseU";
	const uppercaseV = 86;
	charCodes[charCodes["uppercaseV"] = uppercaseV] = "uppercaseV";
	const uppercaseW = 87;
	charCodes[charCodes["uppercaseW"] = uppercaseW] = "uppercaseW";
	const uppercaseX = 88;
	charCodes[charCodes["uppercaseX"] = uppercaseX] = "uppercaseX";
	const uppercaseY = 89;
	charCodes[charCodes["uppercaseY"] = uppercaseY] = "uppercaseY";
	const uppercaseZ = 90;
	charCodes[charCodes["uppercaseZ"] = uppercaseZ] = "uppercaseZ";
	const leftSquareBracket = 91;
	charCodes[charCodes["leftSquareBracket"] = leftSquareBracket] = "leftSquareBracket";
	const backslash = 92;
	charCodes[charCodes["backslash"] = backslash] = "backslash";
	const rightSquareBracket = 93;
	charCodes[charCodes["rightSquareBracket"] = rightSquareBracket] = "rightSquareBracket";
	const caret = 94;
	charCodes[charCodes["caret"] = caret] = "caret";
	const underscore = 95;
	charCodes[charCodes["underscore"] = underscore] = "underscore";
	const graveAccent = 96;
	charCodes[charCodes["graveAccent"] = graveAccent] = "graveAccent";
	const lowercaseA = 97;
	charCodes[charCodes["lowercaseA"] = lowercaseA] = "lowercaseA";
	const lowercaseB = 98;
	charCodes[charCodes["lowercaseB"] = lowercaseB] = "lowercaseB";
	const lowercaseC = 99;
	charCodes[charCodes["lowercaseC"] = lowercaseC] = "lowercaseC";
	const lowercaseD = 100;
	charCodes[charCodes["lowercaseD"] = lowercaseD] = "lowercaseD";
	const lowercaseE = 101;
	charCodes[charCodes["lowercaseE"] = lowercaseE] = "lowercaseE";
	const lowercaseF = 102;
	charCodes[charCodes["lowercaseF"] = lowercaseF] = "lowercaseF";
	const lowercaseG = 103;
	charCodes[charCodes["lowercaseG"] = lowercaseG] = "lowercaseG";
	const lowercaseH = 104;
	charCodes[charCodes["lowercaseH"] = lowercaseH] = "lowercaseH";
	const lowercaseI = 105;
	charCodes[charCodes["lowercaseI"] = lowercaseI] = "lowercaseI";
	const lowercaseJ = 106;
	charCodes[charCodes["lowercaseJ"] = lowercaseJ] = "lowercaseJ";
	const lowercaseK = 107;
	charCodes[charCodes["lowercaseK"] = lowercaseK] = "lowercaseK";
	const lowercaseL = 108;
	charCodes[charCodes["lowercaseL"] = lowercaseL] = "lowercaseL";
	const lowercaseM = 109;
	charCodes[charCodes["lowercaseM"] = lowercaseM] = "lowercaseM";
	const lowercaseN = 110;
	charCodes[charCodes["lowercaseN"] = lowercaseN] = "lowercaseN";
	const lowercaseO = 111;
	charCodes[charCodes["lowercaseO"] = lowercaseO] = "lowercaseO";
	const lowercaseP = 112;
	charCodes[charCodes["lowercaseP"] = lowercaseP] = "lowercaseP";
	const lowercaseQ = 113;
	charCodes[charCodes["lowercaseQ"] = lowercaseQ] = "lowercaseQ";
	const lowercaseR = 114;
	charCodes[charCodes["lowercaseR"] = lowercaseR] = "lowercaseR";
	const lowercaseS = 115;
	charCodes[charCodes["lowercaseS"] = lowercaseS] = "lowercaseS";
	const lowercaseT = 116;
	charCodes[charCodes["lowercaseT"] = lowercaseT] = "lowercaseT";
	const lowercaseU = 117;
	charCodes[charCodes["lowercaseU"] = lowercaseU] = "lowercaseU";
	const lowercaseV = 118;
	charCodes[charCodes["lowercaseV"] = lowercaseV] = "lowercaseV";
	const lowercaseW = 119;
	charCodes[charCodes["lowercaseW"] = lowercaseW] = "lowercaseW";
	const lowercaseX = 120;
	charCodes[charCodes["lowercaseX"] = lowercaseX] = "lowercaseX";
	const lowercaseY = 121;
	charCodes[charCodes["lowercaseY"] = lowercaseY] = "lowercaseY";
	const lowercaseZ = 122;
	charCodes[charCodes["lowercaseZ"] = lowercaseZ] = "lowercaseZ";
	const leftCurlyBrace = 123;
	charCodes[charCodes["leftCurlyBrace"] = leftCurlyBrace] = "leftCurlyBrace";
	const verticalBar = 124;
	charCodes[charCodes["verticalBar"] = verticalBar] = "verticalBar";
	const rightCurlyBrace = 125;
	charCodes[charCodes["rightCurlyBrace"] = rightCurlyBrace] = "rightCurlyBrace";
	const tilde = 126;
	charCodes[charCodes["tilde"] = tilde] = "tilde";
	const nonBreakingSpace = 160;
	charCodes[charCodes["nonBreakingSpace"] = nonBreakingSpace] = "nonBreakingSpace";
	const oghamSpaceMark = 5760;
	charCodes[charCodes["oghamSpaceMark"] = oghamSpaceMark] = "oghamSpaceMark";
	const lineSeparator = 8232;
	charCodes[charCodes["lineSeparator"] = lineSeparator] = "lineSeparator";
	const paragraphSeparator = 8233;
	charCodes[charCodes["paragraphSeparator"] = paragraphSeparator] = "paragraphSeparator";
})(charCodes || (charCodes = {}));
// node_modules/sucrase/dist/esm/parser/traverser/base.js
let isJSXEnabled;
let isTypeScriptEnabled;
let isFlowEnabled;
let state;
let input;
let nextContextId;
function getNextContextId() {
	return nextContextId++;
}
function augmentError(error) {
	if ("pos" in error) {
		const loc = locationForIndex(error.pos);
		error.message += ` (${loc.line}:${loc.column})`;
		error.loc = loc;
	}
	return error;
}
var Loc = class {
	constructor(line, column) {
		this.line = line;
		this.column = column;
	}
};
function locationForIndex(pos) {
	let line = 1;
	let column = 1;
	for (let i = 0; i < pos; i++) if (input.charCodeAt(i) === charCodes.lineFeed) {
		line++;
		column = 1;
	} else column++;
	return new Loc(line, column);
}
function initParser(inputCode, isJSXEnabledArg, isTypeScriptEnabledArg, isFlowEnabledArg) {
	input = inputCode;
	state = new State();
	nextContextId = 1;
	isJSXEnabled = isJSXEnabledArg;
	isTypeScriptEnabled = isTypeScriptEnabledArg;
	isFlowEnabled = isFlowEnabledArg;
}
// node_modules/sucrase/dist/esm/parser/traverser/util.js
function isContextual(contextualKeyword) {
	return state.contextualKeyword === contextualKeyword;
}
function isLookaheadContextual(contextualKeyword) {
	const l = lookaheadTypeAndKeyword();
	return l.type === TokenType.name && l.contextualKeyword === contextualKeyword;
}
function eatContextual(contextualKeyword) {
	return state.contextualKeyword === contextualKeyword && eat(TokenType.name);
}
function expectContextual(contextualKeyword) {
	if (!eatContextual(contextualKeyword)) unexpected();
}
function canInsertSemicolon() {
	return match(TokenType.eof) || match(TokenType.braceR) || hasPrecedingLineBreak();
}
function hasPrecedingLineBreak() {
	const prevToken = state.tokens[state.tokens.length - 1];
	const lastTokEnd = prevToken ? prevToken.end : 0;
	for (let i = lastTokEnd; i < state.start; i++) {
		const code = input.charCodeAt(i);
		if (code === charCodes.lineFeed || code === charCodes.carriageReturn || code === 8232 || code === 8233) return true;
	}
	return false;
}
function hasFollowingLineBreak() {
	const nextStart = nextTokenStart();
	for (let i = state.end; i < nextStart; i++) {
		const code = input.charCodeAt(i);
		if (code === charCodes.lineFeed || code === charCodes.carriageReturn || code === 8232 || code === 8233) return true;
	}
	return false;
}
function isLineTerminator() {
	return eat(TokenType.semi) || canInsertSemicolon();
}
function semicolon$1() {
	if (!isLineTerminator()) unexpected("Unexpected token, expected \";\"");
}
function expect(type) {
	if (!eat(type)) unexpected(`Unexpected token, expected "${formatTokenType(type)}"`);
}
function unexpected(message = "Unexpected token", pos = state.start) {
	if (state.error) return;
	const err = new SyntaxError(message);
	err.pos = pos;
	state.error = err;
	state.pos = input.length;
	finishToken(TokenType.eof);
}
// node_modules/sucrase/dist/esm/parser/util/whitespace.js
const WHITESPACE_CHARS = [
	9,
	11,
	12,
	charCodes.space,
	charCodes.nonBreakingSpace,
	charCodes.oghamSpaceMark,
	8192,
	8193,
	8194,
	8195,
	8196,
	8197,
	8198,
	8199,
	8200,
	8201,
	8202,
	8239,
	8287,
	12288,
	65279
];
const skipWhiteSpace = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;
const IS_WHITESPACE = new Uint8Array(65536);
for (const char of WHITESPACE_CHARS) IS_WHITESPACE[char] = 1;
// node_modules/sucrase/dist/esm/parser/util/identifier.js
function computeIsIdentifierChar(code) {
	if (code < 48) return code === 36;
	if (code < 58) return true;
	if (code < 65) return false;
	if (code < 91) return true;
	if (code < 97) return code === 95;
	if (code < 123) return true;
	if (code < 128) return false;
	throw new Error("Should not be called with non-ASCII char code.");
}
const IS_IDENTIFIER_CHAR = new Uint8Array(65536);
for (let i = 0; i < 128; i++) IS_IDENTIFIER_CHAR[i] = computeIsIdentifierChar(i) ? 1 : 0;
for (let i = 128; i < 65536; i++) IS_IDENTIFIER_CHAR[i] = 1;
for (const whitespaceChar of WHITESPACE_CHARS) IS_IDENTIFIER_CHAR[whitespaceChar] = 0;
IS_IDENTIFIER_CHAR[8232] = 0;
IS_IDENTIFIER_CHAR[8233] = 0;
const IS_IDENTIFIER_START = IS_IDENTIFIER_CHAR.slice();
for (let numChar = charCodes.digit0; numChar <= charCodes.digit9; numChar++) IS_IDENTIFIER_START[numChar] = 0;
// node_modules/sucrase/dist/esm/parser/tokenizer/readWordTree.js
const READ_WORD_TREE = new Int32Array([
	-1,
	27,
	783,
	918,
	1755,
	2376,
	2862,
	3483,
	-1,
	3699,
	-1,
	4617,
	4752,
	4833,
	5130,
	5508,
	5940,
	-1,
	6480,
	6939,
	7749,
	8181,
	8451,
	8613,
	-1,
	8829,
	-1,
	-1,
	-1,
	54,
	243,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	432,
	-1,
	-1,
	-1,
	675,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	81,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	108,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	135,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	162,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	189,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	216,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._abstract << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	270,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	297,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	324,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	351,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	378,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	405,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._accessor << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._as << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	459,
	-1,
	-1,
	-1,
	-1,
	-1,
	594,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	486,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	513,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	540,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._assert << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	567,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._asserts << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	621,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	648,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._async << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	702,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	729,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	756,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._await << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	810,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	837,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	864,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	891,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._break << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	945,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1107,
	-1,
	-1,
	-1,
	1242,
	-1,
	-1,
	1350,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	972,
	1026,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	999,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._case << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1053,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1080,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._catch << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1134,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1161,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1188,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1215,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._checks << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1269,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1296,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1323,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._class << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1377,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1404,
	1620,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1431,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._const << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1458,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1485,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1512,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1539,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1566,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1593,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._constructor << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1647,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1674,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1701,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1728,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._continue << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1782,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2349,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1809,
	1971,
	-1,
	-1,
	2106,
	-1,
	-1,
	-1,
	-1,
	-1,
	2241,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1836,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1863,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1890,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1917,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1944,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._debugger << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1998,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2025,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2052,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2079,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._declare << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2133,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2160,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2187,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2214,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._default << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2268,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2295,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2322,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._delete << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._do << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2403,
	-1,
	2484,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2565,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2430,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2457,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._else << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2511,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2538,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._enum << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2592,
	-1,
	-1,
	-1,
	2727,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2619,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2646,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2673,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._export << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2700,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._exports << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2754,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2781,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2808,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2835,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._extends << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2889,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2997,
	-1,
	-1,
	-1,
	-1,
	-1,
	3159,
	-1,
	-1,
	3213,
	-1,
	-1,
	3294,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2916,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2943,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2970,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._false << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3024,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3051,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3078,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3105,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3132,
	-1,
	(TokenType._finally << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3186,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._for << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3240,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3267,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._from << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3321,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3348,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3375,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3402,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3429,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3456,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._function << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3510,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3564,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3537,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._get << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3591,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3618,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3645,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3672,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._global << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3726,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3753,
	4077,
	-1,
	-1,
	-1,
	-1,
	4590,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._if << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3780,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3807,
	-1,
	-1,
	3996,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3834,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3861,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3888,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3915,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3942,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3969,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._implements << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4023,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4050,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._import << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._in << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4104,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4185,
	4401,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4131,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4158,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._infer << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4212,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4239,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4266,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4293,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4320,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4347,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4374,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._instanceof << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4428,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4455,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4482,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4509,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4536,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4563,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._interface << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._is << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4644,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4671,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4698,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4725,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._keyof << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4779,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4806,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._let << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4860,
	-1,
	-1,
	-1,
	-1,
	-1,
	4995,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4887,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4914,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4941,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4968,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._mixins << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5022,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5049,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5076,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5103,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._module << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5157,
	-1,
	-1,
	-1,
	5373,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5427,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5184,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5211,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5238,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5265,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5292,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5319,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5346,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._namespace << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5400,
	-1,
	-1,
	-1,
	(TokenType._new << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5454,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5481,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._null << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5535,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5562,
	-1,
	-1,
	-1,
	-1,
	5697,
	5751,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._of << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5589,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5616,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5643,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5670,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._opaque << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5724,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._out << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5778,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5805,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5832,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5859,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5886,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5913,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._override << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5967,
	-1,
	-1,
	6345,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5994,
	-1,
	-1,
	-1,
	-1,
	-1,
	6129,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6021,
	-1,
	-1,
	-1,
	-1,
	-1,
	6048,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6075,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6102,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._private << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6156,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6183,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6318,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6210,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6237,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6264,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6291,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._protected << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._proto << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6372,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6399,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6426,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6453,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._public << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6507,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6534,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6696,
	-1,
	-1,
	6831,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6561,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6588,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6615,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6642,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6669,
	-1,
	ContextualKeyword._readonly << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6723,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6750,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6777,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6804,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._require << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6858,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6885,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6912,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._return << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6966,
	-1,
	-1,
	-1,
	7182,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7236,
	7371,
	-1,
	7479,
	-1,
	7614,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6993,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7020,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7047,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7074,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7101,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7128,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7155,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._satisfies << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7209,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._set << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7263,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7290,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7317,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7344,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._static << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7398,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7425,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7452,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._super << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7506,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7533,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7560,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7587,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._switch << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7641,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7668,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7695,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7722,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._symbol << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7776,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7938,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8046,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7803,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7857,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7830,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._this << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7884,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7911,
	-1,
	-1,
	-1,
	(TokenType._throw << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7965,
	-1,
	-1,
	-1,
	8019,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7992,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._true << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._try << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8073,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8100,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._type << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8127,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8154,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._typeof << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8208,
	-1,
	-1,
	-1,
	-1,
	8343,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8235,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8262,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8289,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8316,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._unique << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8370,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8397,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8424,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	ContextualKeyword._using << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8478,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8532,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8505,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._var << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8559,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8586,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._void << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8640,
	8748,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8667,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8694,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8721,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._while << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8775,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8802,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._with << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8856,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8883,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8910,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8937,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(TokenType._yield << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1
]);
// node_modules/sucrase/dist/esm/parser/tokenizer/readWord.js
function readWord() {
	let treePos = 0;
	let code = 0;
	let pos = state.pos;
	while (pos < input.length) {
		code = input.charCodeAt(pos);
		if (code < charCodes.lowercaseA || code > charCodes.lowercaseZ) break;
		const next = READ_WORD_TREE[treePos + (code - charCodes.lowercaseA) + 1];
		if (next === -1) break;
		else {
			treePos = next;
			pos++;
		}
	}
	const keywordValue = READ_WORD_TREE[treePos];
	if (keywordValue > -1 && !IS_IDENTIFIER_CHAR[code]) {
		state.pos = pos;
		if (keywordValue & 1) finishToken(keywordValue >>> 1);
		else finishToken(TokenType.name, keywordValue >>> 1);
		return;
	}
	while (pos < input.length) {
		const ch = input.charCodeAt(pos);
		if (IS_IDENTIFIER_CHAR[ch]) pos++;
		else if (ch === charCodes.backslash) {
			pos += 2;
			if (input.charCodeAt(pos) === charCodes.leftCurlyBrace) {
				while (pos < input.length && input.charCodeAt(pos) !== charCodes.rightCurlyBrace) pos++;
				pos++;
			}
		} else if (ch === charCodes.atSign && input.charCodeAt(pos + 1) === charCodes.atSign) pos += 2;
		else break;
	}
	state.pos = pos;
	finishToken(TokenType.name);
}
// node_modules/sucrase/dist/esm/parser/tokenizer/index.js
var IdentifierRole;
(function(IdentifierRole) {
	const Access = 0;
	IdentifierRole[IdentifierRole["Access"] = Access] = "Access";
	const ExportAccess = 1;
	IdentifierRole[IdentifierRole["ExportAccess"] = ExportAccess] = "ExportAccess";
	const TopLevelDeclaration = 2;
	IdentifierRole[IdentifierRole["TopLevelDeclaration"] = TopLevelDeclaration] = "TopLevelDeclaration";
	const FunctionScopedDeclaration = 3;
	IdentifierRole[IdentifierRole["FunctionScopedDeclaration"] = FunctionScopedDeclaration] = "FunctionScopedDeclaration";
	const BlockScopedDeclaration = 4;
	IdentifierRole[IdentifierRole["BlockScopedDeclaration"] = BlockScopedDeclaration] = "BlockScopedDeclaration";
	const ObjectShorthandTopLevelDeclaration = 5;
	IdentifierRole[IdentifierRole["ObjectShorthandTopLevelDeclaration"] = ObjectShorthandTopLevelDeclaration] = "ObjectShorthandTopLevelDeclaration";
	const ObjectShorthandFunctionScopedDeclaration = 6;
	IdentifierRole[IdentifierRole["ObjectShorthandFunctionScopedDeclaration"] = ObjectShorthandFunctionScopedDeclaration] = "ObjectShorthandFunctionScopedDeclaration";
	const ObjectShorthandBlockScopedDeclaration = 7;
	IdentifierRole[IdentifierRole["ObjectShorthandBlockScopedDeclaration"] = ObjectShorthandBlockScopedDeclaration] = "ObjectShorthandBlockScopedDeclaration";
	const ObjectShorthand = 8;
	IdentifierRole[IdentifierRole["ObjectShorthand"] = ObjectShorthand] = "ObjectShorthand";
	const ImportDeclaration = 9;
	IdentifierRole[IdentifierRole["ImportDeclaration"] = ImportDeclaration] = "ImportDeclaration";
	const ObjectKey = 10;
	IdentifierRole[IdentifierRole["ObjectKey"] = ObjectKey] = "ObjectKey";
	const ImportAccess = 11;
	IdentifierRole[IdentifierRole["ImportAccess"] = ImportAccess] = "ImportAccess";
})(IdentifierRole || (IdentifierRole = {}));
var JSXRole;
(function(JSXRole) {
	const NoChildren = 0;
	JSXRole[JSXRole["NoChildren"] = NoChildren] = "NoChildren";
	const OneChild = 1;
	JSXRole[JSXRole["OneChild"] = OneChild] = "OneChild";
	const StaticChildren = 2;
	JSXRole[JSXRole["StaticChildren"] = StaticChildren] = "StaticChildren";
	const KeyAfterPropSpread = 3;
	JSXRole[JSXRole["KeyAfterPropSpread"] = KeyAfterPropSpread] = "KeyAfterPropSpread";
})(JSXRole || (JSXRole = {}));
function isDeclaration(token) {
	const role = token.identifierRole;
	return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
}
function isNonTopLevelDeclaration(token) {
	const role = token.identifierRole;
	return role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
}
function isTopLevelDeclaration(token) {
	const role = token.identifierRole;
	return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ImportDeclaration;
}
function isBlockScopedDeclaration(token) {
	const role = token.identifierRole;
	return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
}
function isFunctionScopedDeclaration(token) {
	const role = token.identifierRole;
	return role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
}
function isObjectShorthandDeclaration(token) {
	return token.identifierRole === IdentifierRole.ObjectShorthandTopLevelDeclaration || token.identifierRole === IdentifierRole.ObjectShorthandBlockScopedDeclaration || token.identifierRole === IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
}
var Token = class {
	constructor() {
		this.type = state.type;
		this.contextualKeyword = state.contextualKeyword;
		this.start = state.start;
		this.end = state.end;
		this.scopeDepth = state.scopeDepth;
		this.isType = state.isType;
		this.identifierRole = null;
		this.jsxRole = null;
		this.shadowsGlobal = false;
		this.isAsyncOperation = false;
		this.contextId = null;
		this.rhsEndIndex = null;
		this.isExpression = false;
		this.numNullishCoalesceStarts = 0;
		this.numNullishCoalesceEnds = 0;
		this.isOptionalChainStart = false;
		this.isOptionalChainEnd = false;
		this.subscriptStartIndex = null;
		this.nullishStartIndex = null;
	}
};
function next() {
	state.tokens.push(new Token());
	nextToken();
}
function nextTemplateToken() {
	state.tokens.push(new Token());
	state.start = state.pos;
	readTmplToken();
}
function retokenizeSlashAsRegex() {
	if (state.type === TokenType.assign) --state.pos;
	readRegexp();
}
function pushTypeContext(existingTokensInType) {
	for (let i = state.tokens.length - existingTokensInType; i < state.tokens.length; i++) state.tokens[i].isType = true;
	const oldIsType = state.isType;
	state.isType = true;
	return oldIsType;
}
function popTypeContext(oldIsType) {
	state.isType = oldIsType;
}
function eat(type) {
	if (match(type)) {
		next();
		return true;
	} else return false;
}
function eatTypeToken(tokenType) {
	const oldIsType = state.isType;
	state.isType = true;
	eat(tokenType);
	state.isType = oldIsType;
}
function match(type) {
	return state.type === type;
}
function lookaheadType() {
	const snapshot = state.snapshot();
	next();
	const type = state.type;
	state.restoreFromSnapshot(snapshot);
	return type;
}
var TypeAndKeyword = class {
	constructor(type, contextualKeyword) {
		this.type = type;
		this.contextualKeyword = contextualKeyword;
	}
};
function lookaheadTypeAndKeyword() {
	const snapshot = state.snapshot();
	next();
	const type = state.type;
	const contextualKeyword = state.contextualKeyword;
	state.restoreFromSnapshot(snapshot);
	return new TypeAndKeyword(type, contextualKeyword);
}
function nextTokenStart() {
	return nextTokenStartSince(state.pos);
}
function nextTokenStartSince(pos) {
	skipWhiteSpace.lastIndex = pos;
	return pos + skipWhiteSpace.exec(input)[0].length;
}
function lookaheadCharCode() {
	return input.charCodeAt(nextTokenStart());
}
function nextToken() {
	skipSpace();
	state.start = state.pos;
	if (state.pos >= input.length) {
		const tokens = state.tokens;
		if (tokens.length >= 2 && tokens[tokens.length - 1].start >= input.length && tokens[tokens.length - 2].start >= input.length) unexpected("Unexpectedly reached the end of input.");
		finishToken(TokenType.eof);
		return;
	}
	readToken(input.charCodeAt(state.pos));
}
function readToken(code) {
	if (IS_IDENTIFIER_START[code] || code === charCodes.backslash || code === charCodes.atSign && input.charCodeAt(state.pos + 1) === charCodes.atSign) readWord();
	else getTokenFromCode(code);
}
function skipBlockComment() {
	while (input.charCodeAt(state.pos) !== charCodes.asterisk || input.charCodeAt(state.pos + 1) !== charCodes.slash) {
		state.pos++;
		if (state.pos > input.length) {
			unexpected("Unterminated comment", state.pos - 2);
			return;
		}
	}
	state.pos += 2;
}
function skipLineComment(startSkip) {
	let ch = input.charCodeAt(state.pos += startSkip);
	if (state.pos < input.length) while (ch !== charCodes.lineFeed && ch !== charCodes.carriageReturn && ch !== charCodes.lineSeparator && ch !== charCodes.paragraphSeparator && ++state.pos < input.length) ch = input.charCodeAt(state.pos);
}
function skipSpace() {
	while (state.pos < input.length) {
		const ch = input.charCodeAt(state.pos);
		switch (ch) {
			case charCodes.carriageReturn: if (input.charCodeAt(state.pos + 1) === charCodes.lineFeed) ++state.pos;
			case charCodes.lineFeed:
			case charCodes.lineSeparator:
			case charCodes.paragraphSeparator:
				++state.pos;
				break;
			case charCodes.slash:
				switch (input.charCodeAt(state.pos + 1)) {
					case charCodes.asterisk:
						state.pos += 2;
						skipBlockComment();
						break;
					case charCodes.slash:
						skipLineComment(2);
						break;
					default: return;
				}
				break;
			default: if (IS_WHITESPACE[ch]) ++state.pos;
			else return;
		}
	}
}
function finishToken(type, contextualKeyword = ContextualKeyword.NONE) {
	state.end = state.pos;
	state.type = type;
	state.contextualKeyword = contextualKeyword;
}
function readToken_dot() {
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar >= charCodes.digit0 && nextChar <= charCodes.digit9) {
		readNumber(true);
		return;
	}
	if (nextChar === charCodes.dot && input.charCodeAt(state.pos + 2) === charCodes.dot) {
		state.pos += 3;
		finishToken(TokenType.ellipsis);
	} else {
		++state.pos;
		finishToken(TokenType.dot);
	}
}
function readToken_slash() {
	if (input.charCodeAt(state.pos + 1) === charCodes.equalsTo) finishOp(TokenType.assign, 2);
	else finishOp(TokenType.slash, 1);
}
function readToken_mult_modulo(code) {
	let tokenType = code === charCodes.asterisk ? TokenType.star : TokenType.modulo;
	let width = 1;
	let nextChar = input.charCodeAt(state.pos + 1);
	if (code === charCodes.asterisk && nextChar === charCodes.asterisk) {
		width++;
		nextChar = input.charCodeAt(state.pos + 2);
		tokenType = TokenType.exponent;
	}
	if (nextChar === charCodes.equalsTo && input.charCodeAt(state.pos + 2) !== charCodes.greaterThan) {
		width++;
		tokenType = TokenType.assign;
	}
	finishOp(tokenType, width);
}
function readToken_pipe_amp(code) {
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar === code) {
		if (input.charCodeAt(state.pos + 2) === charCodes.equalsTo) finishOp(TokenType.assign, 3);
		else finishOp(code === charCodes.verticalBar ? TokenType.logicalOR : TokenType.logicalAND, 2);
		return;
	}
	if (code === charCodes.verticalBar) {
		if (nextChar === charCodes.greaterThan) {
			finishOp(TokenType.pipeline, 2);
			return;
		} else if (nextChar === charCodes.rightCurlyBrace && isFlowEnabled) {
			finishOp(TokenType.braceBarR, 2);
			return;
		}
	}
	if (nextChar === charCodes.equalsTo) {
		finishOp(TokenType.assign, 2);
		return;
	}
	finishOp(code === charCodes.verticalBar ? TokenType.bitwiseOR : TokenType.bitwiseAND, 1);
}
function readToken_caret() {
	if (input.charCodeAt(state.pos + 1) === charCodes.equalsTo) finishOp(TokenType.assign, 2);
	else finishOp(TokenType.bitwiseXOR, 1);
}
function readToken_plus_min(code) {
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar === code) {
		finishOp(TokenType.preIncDec, 2);
		return;
	}
	if (nextChar === charCodes.equalsTo) finishOp(TokenType.assign, 2);
	else if (code === charCodes.plusSign) finishOp(TokenType.plus, 1);
	else finishOp(TokenType.minus, 1);
}
function readToken_lt() {
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar === charCodes.lessThan) {
		if (input.charCodeAt(state.pos + 2) === charCodes.equalsTo) {
			finishOp(TokenType.assign, 3);
			return;
		}
		if (state.isType) finishOp(TokenType.lessThan, 1);
		else finishOp(TokenType.bitShiftL, 2);
		return;
	}
	if (nextChar === charCodes.equalsTo) finishOp(TokenType.relationalOrEqual, 2);
	else finishOp(TokenType.lessThan, 1);
}
function readToken_gt() {
	if (state.isType) {
		finishOp(TokenType.greaterThan, 1);
		return;
	}
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar === charCodes.greaterThan) {
		const size = input.charCodeAt(state.pos + 2) === charCodes.greaterThan ? 3 : 2;
		if (input.charCodeAt(state.pos + size) === charCodes.equalsTo) {
			finishOp(TokenType.assign, size + 1);
			return;
		}
		finishOp(TokenType.bitShiftR, size);
		return;
	}
	if (nextChar === charCodes.equalsTo) finishOp(TokenType.relationalOrEqual, 2);
	else finishOp(TokenType.greaterThan, 1);
}
function rescan_gt() {
	if (state.type === TokenType.greaterThan) {
		state.pos -= 1;
		readToken_gt();
	}
}
function readToken_eq_excl(code) {
	const nextChar = input.charCodeAt(state.pos + 1);
	if (nextChar === charCodes.equalsTo) {
		finishOp(TokenType.equality, input.charCodeAt(state.pos + 2) === charCodes.equalsTo ? 3 : 2);
		return;
	}
	if (code === charCodes.equalsTo && nextChar === charCodes.greaterThan) {
		state.pos += 2;
		finishToken(TokenType.arrow);
		return;
	}
	finishOp(code === charCodes.equalsTo ? TokenType.eq : TokenType.bang, 1);
}
function readToken_question() {
	const nextChar = input.charCodeAt(state.pos + 1);
	const nextChar2 = input.charCodeAt(state.pos + 2);
	if (nextChar === charCodes.questionMark && !(isFlowEnabled && state.isType)) {
		if (nextChar2 === charCodes.equalsTo) finishOp(TokenType.assign, 3);
		else finishOp(TokenType.nullishCoalescing, 2);
	} else if (nextChar === charCodes.dot && !(nextChar2 >= charCodes.digit0 && nextChar2 <= charCodes.digit9)) {
		state.pos += 2;
		finishToken(TokenType.questionDot);
	} else {
		++state.pos;
		finishToken(TokenType.question);
	}
}
function getTokenFromCode(code) {
	switch (code) {
		case charCodes.numberSign:
			++state.pos;
			finishToken(TokenType.hash);
			return;
		case charCodes.dot:
			readToken_dot();
			return;
		case charCodes.leftParenthesis:
			++state.pos;
			finishToken(TokenType.parenL);
			return;
		case charCodes.rightParenthesis:
			++state.pos;
			finishToken(TokenType.parenR);
			return;
		case charCodes.semicolon:
			++state.pos;
			finishToken(TokenType.semi);
			return;
		case charCodes.comma:
			++state.pos;
			finishToken(TokenType.comma);
			return;
		case charCodes.leftSquareBracket:
			++state.pos;
			finishToken(TokenType.bracketL);
			return;
		case charCodes.rightSquareBracket:
			++state.pos;
			finishToken(TokenType.bracketR);
			return;
		case charCodes.leftCurlyBrace:
			if (isFlowEnabled && input.charCodeAt(state.pos + 1) === charCodes.verticalBar) finishOp(TokenType.braceBarL, 2);
			else {
				++state.pos;
				finishToken(TokenType.braceL);
			}
			return;
		case charCodes.rightCurlyBrace:
			++state.pos;
			finishToken(TokenType.braceR);
			return;
		case charCodes.colon:
			if (input.charCodeAt(state.pos + 1) === charCodes.colon) finishOp(TokenType.doubleColon, 2);
			else {
				++state.pos;
				finishToken(TokenType.colon);
			}
			return;
		case charCodes.questionMark:
			readToken_question();
			return;
		case charCodes.atSign:
			++state.pos;
			finishToken(TokenType.at);
			return;
		case charCodes.graveAccent:
			++state.pos;
			finishToken(TokenType.backQuote);
			return;
		case charCodes.digit0: {
			const nextChar = input.charCodeAt(state.pos + 1);
			if (nextChar === charCodes.lowercaseX || nextChar === charCodes.uppercaseX || nextChar === charCodes.lowercaseO || nextChar === charCodes.uppercaseO || nextChar === charCodes.lowercaseB || nextChar === charCodes.uppercaseB) {
				readRadixNumber();
				return;
			}
		}
		case charCodes.digit1:
		case charCodes.digit2:
		case charCodes.digit3:
		case charCodes.digit4:
		case charCodes.digit5:
		case charCodes.digit6:
		case charCodes.digit7:
		case charCodes.digit8:
		case charCodes.digit9:
			readNumber(false);
			return;
		case charCodes.quotationMark:
		case charCodes.apostrophe:
			readString(code);
			return;
		case charCodes.slash:
			readToken_slash();
			return;
		case charCodes.percentSign:
		case charCodes.asterisk:
			readToken_mult_modulo(code);
			return;
		case charCodes.verticalBar:
		case charCodes.ampersand:
			readToken_pipe_amp(code);
			return;
		case charCodes.caret:
			readToken_caret();
			return;
		case charCodes.plusSign:
		case charCodes.dash:
			readToken_plus_min(code);
			return;
		case charCodes.lessThan:
			readToken_lt();
			return;
		case charCodes.greaterThan:
			readToken_gt();
			return;
		case charCodes.equalsTo:
		case charCodes.exclamationMark:
			readToken_eq_excl(code);
			return;
		case charCodes.tilde:
			finishOp(TokenType.tilde, 1);
			return;
	}
	unexpected(`Unexpected character '${String.fromCharCode(code)}'`, state.pos);
}
function finishOp(type, size) {
	state.pos += size;
	finishToken(type);
}
function readRegexp() {
	const start = state.pos;
	let escaped = false;
	let inClass = false;
	for (;;) {
		if (state.pos >= input.length) {
			unexpected("Unterminated regular expression", start);
			return;
		}
		const code = input.charCodeAt(state.pos);
		if (escaped) escaped = false;
		else {
			if (code === charCodes.leftSquareBracket) inClass = true;
			else if (code === charCodes.rightSquareBracket && inClass) inClass = false;
			else if (code === charCodes.slash && !inClass) break;
			escaped = code === charCodes.backslash;
		}
		++state.pos;
	}
	++state.pos;
	skipWord();
	finishToken(TokenType.regexp);
}
function readInt() {
	while (true) {
		const code = input.charCodeAt(state.pos);
		if (code >= charCodes.digit0 && code <= charCodes.digit9 || code === charCodes.underscore) state.pos++;
		else break;
	}
}
function readRadixNumber() {
	state.pos += 2;
	while (true) {
		const code = input.charCodeAt(state.pos);
		if (code >= charCodes.digit0 && code <= charCodes.digit9 || code >= charCodes.lowercaseA && code <= charCodes.lowercaseF || code >= charCodes.uppercaseA && code <= charCodes.uppercaseF || code === charCodes.underscore) state.pos++;
		else break;
	}
	if (input.charCodeAt(state.pos) === charCodes.lowercaseN) {
		++state.pos;
		finishToken(TokenType.bigint);
	} else finishToken(TokenType.num);
}
function readNumber(startsWithDot) {
	let isBigInt = false;
	let isDecimal = false;
	if (!startsWithDot) readInt();
	let nextChar = input.charCodeAt(state.pos);
	if (nextChar === charCodes.dot) {
		++state.pos;
		readInt();
		nextChar = input.charCodeAt(state.pos);
	}
	if (nextChar === charCodes.uppercaseE || nextChar === charCodes.lowercaseE) {
		nextChar = input.charCodeAt(++state.pos);
		if (nextChar === charCodes.plusSign || nextChar === charCodes.dash) ++state.pos;
		readInt();
		nextChar = input.charCodeAt(state.pos);
	}
	if (nextChar === charCodes.lowercaseN) {
		++state.pos;
		isBigInt = true;
	} else if (nextChar === charCodes.lowercaseM) {
		++state.pos;
		isDecimal = true;
	}
	if (isBigInt) {
		finishToken(TokenType.bigint);
		return;
	}
	if (isDecimal) {
		finishToken(TokenType.decimal);
		return;
	}
	finishToken(TokenType.num);
}
function readString(quote) {
	state.pos++;
	for (;;) {
		if (state.pos >= input.length) {
			unexpected("Unterminated string constant");
			return;
		}
		const ch = input.charCodeAt(state.pos);
		if (ch === charCodes.backslash) state.pos++;
		else if (ch === quote) break;
		state.pos++;
	}
	state.pos++;
	finishToken(TokenType.string);
}
function readTmplToken() {
	for (;;) {
		if (state.pos >= input.length) {
			unexpected("Unterminated template");
			return;
		}
		const ch = input.charCodeAt(state.pos);
		if (ch === charCodes.graveAccent || ch === charCodes.dollarSign && input.charCodeAt(state.pos + 1) === charCodes.leftCurlyBrace) {
			if (state.pos === state.start && match(TokenType.template)) {
				if (ch === charCodes.dollarSign) {
					state.pos += 2;
					finishToken(TokenType.dollarBraceL);
					return;
				} else {
					++state.pos;
					finishToken(TokenType.backQuote);
					return;
				}
			}
			finishToken(TokenType.template);
			return;
		}
		if (ch === charCodes.backslash) state.pos++;
		state.pos++;
	}
}
function skipWord() {
	while (state.pos < input.length) {
		const ch = input.charCodeAt(state.pos);
		if (IS_IDENTIFIER_CHAR[ch]) state.pos++;
		else if (ch === charCodes.backslash) {
			state.pos += 2;
			if (input.charCodeAt(state.pos) === charCodes.leftCurlyBrace) {
				while (state.pos < input.length && input.charCodeAt(state.pos) !== charCodes.rightCurlyBrace) state.pos++;
				state.pos++;
			}
		} else break;
	}
}
// node_modules/sucrase/dist/esm/util/getImportExportSpecifierInfo.js
function getImportExportSpecifierInfo(tokens, index = tokens.currentIndex()) {
	let endIndex = index + 1;
	if (isSpecifierEnd(tokens, endIndex)) {
		const name = tokens.identifierNameAtIndex(index);
		return {
			isType: false,
			leftName: name,
			rightName: name,
			endIndex
		};
	}
	endIndex++;
	if (isSpecifierEnd(tokens, endIndex)) return {
		isType: true,
		leftName: null,
		rightName: null,
		endIndex
	};
	endIndex++;
	if (isSpecifierEnd(tokens, endIndex)) return {
		isType: false,
		leftName: tokens.identifierNameAtIndex(index),
		rightName: tokens.identifierNameAtIndex(index + 2),
		endIndex
	};
	endIndex++;
	if (isSpecifierEnd(tokens, endIndex)) return {
		isType: true,
		leftName: null,
		rightName: null,
		endIndex
	};
	throw new Error(`Unexpected import/export specifier at ${index}`);
}
function isSpecifierEnd(tokens, index) {
	const token = tokens.tokens[index];
	return token.type === TokenType.braceR || token.type === TokenType.comma;
}
// node_modules/sucrase/dist/esm/parser/plugins/jsx/xhtml.js
var xhtml_default = new Map([
	["quot", "\""],
	["amp", "&"],
	["apos", "'"],
	["lt", "<"],
	["gt", ">"],
	["nbsp", "\xA0"],
	["iexcl", "¡"],
	["cent", "¢"],
	["pound", "£"],
	["curren", "¤"],
	["yen", "¥"],
	["brvbar", "¦"],
	["sect", "§"],
	["uml", "¨"],
	["copy", "©"],
	["ordf", "ª"],
	["laquo", "«"],
	["not", "¬"],
	["shy", "­"],
	["reg", "®"],
	["macr", "¯"],
	["deg", "°"],
	["plusmn", "±"],
	["sup2", "²"],
	["sup3", "³"],
	["acute", "´"],
	["micro", "µ"],
	["para", "¶"],
	["middot", "·"],
	["cedil", "¸"],
	["sup1", "¹"],
	["ordm", "º"],
	["raquo", "»"],
	["frac14", "¼"],
	["frac12", "½"],
	["frac34", "¾"],
	["iquest", "¿"],
	["Agrave", "À"],
	["Aacute", "Á"],
	["Acirc", "Â"],
	["Atilde", "Ã"],
	["Auml", "Ä"],
	["Aring", "Å"],
	["AElig", "Æ"],
	["Ccedil", "Ç"],
	["Egrave", "È"],
	["Eacute", "É"],
	["Ecirc", "Ê"],
	["Euml", "Ë"],
	["Igrave", "Ì"],
	["Iacute", "Í"],
	["Icirc", "Î"],
	["Iuml", "Ï"],
	["ETH", "Ð"],
	["Ntilde", "Ñ"],
	["Ograve", "Ò"],
	["Oacute", "Ó"],
	["Ocirc", "Ô"],
	["Otilde", "Õ"],
	["Ouml", "Ö"],
	["times", "×"],
	["Oslash", "Ø"],
	["Ugrave", "Ù"],
	["Uacute", "Ú"],
	["Ucirc", "Û"],
	["Uuml", "Ü"],
	["Yacute", "Ý"],
	["THORN", "Þ"],
	["szlig", "ß"],
	["agrave", "à"],
	["aacute", "á"],
	["acirc", "â"],
	["atilde", "ã"],
	["auml", "ä"],
	["aring", "å"],
	["aelig", "æ"],
	["ccedil", "ç"],
	["egrave", "è"],
	["eacute", "é"],
	["ecirc", "ê"],
	["euml", "ë"],
	["igrave", "ì"],
	["iacute", "í"],
	["icirc", "î"],
	["iuml", "ï"],
	["eth", "ð"],
	["ntilde", "ñ"],
	["ograve", "ò"],
	["oacute", "ó"],
	["ocirc", "ô"],
	["otilde", "õ"],
	["ouml", "ö"],
	["divide", "÷"],
	["oslash", "ø"],
	["ugrave", "ù"],
	["uacute", "ú"],
	["ucirc", "û"],
	["uuml", "ü"],
	["yacute", "ý"],
	["thorn", "þ"],
	["yuml", "ÿ"],
	["OElig", "Œ"],
	["oelig", "œ"],
	["Scaron", "Š"],
	["scaron", "š"],
	["Yuml", "Ÿ"],
	["fnof", "ƒ"],
	["circ", "ˆ"],
	["tilde", "˜"],
	["Alpha", "Α"],
	["Beta", "Β"],
	["Gamma", "Γ"],
	["Delta", "Δ"],
	["Epsilon", "Ε"],
	["Zeta", "Ζ"],
	["Eta", "Η"],
	["Theta", "Θ"],
	["Iota", "Ι"],
	["Kappa", "Κ"],
	["Lambda", "Λ"],
	["Mu", "Μ"],
	["Nu", "Ν"],
	["Xi", "Ξ"],
	["Omicron", "Ο"],
	["Pi", "Π"],
	["Rho", "Ρ"],
	["Sigma", "Σ"],
	["Tau", "Τ"],
	["Upsilon", "Υ"],
	["Phi", "Φ"],
	["Chi", "Χ"],
	["Psi", "Ψ"],
	["Omega", "Ω"],
	["alpha", "α"],
	["beta", "β"],
	["gamma", "γ"],
	["delta", "δ"],
	["epsilon", "ε"],
	["zeta", "ζ"],
	["eta", "η"],
	["theta", "θ"],
	["iota", "ι"],
	["kappa", "κ"],
	["lambda", "λ"],
	["mu", "μ"],
	["nu", "ν"],
	["xi", "ξ"],
	["omicron", "ο"],
	["pi", "π"],
	["rho", "ρ"],
	["sigmaf", "ς"],
	["sigma", "σ"],
	["tau", "τ"],
	["upsilon", "υ"],
	["phi", "φ"],
	["chi", "χ"],
	["psi", "ψ"],
	["omega", "ω"],
	["thetasym", "ϑ"],
	["upsih", "ϒ"],
	["piv", "ϖ"],
	["ensp", " "],
	["emsp", " "],
	["thinsp", " "],
	["zwnj", "‌"],
	["zwj", "‍"],
	["lrm", "‎"],
	["rlm", "‏"],
	["ndash", "–"],
	["mdash", "—"],
	["lsquo", "‘"],
	["rsquo", "’"],
	["sbquo", "‚"],
	["ldquo", "“"],
	["rdquo", "”"],
	["bdquo", "„"],
	["dagger", "†"],
	["Dagger", "‡"],
	["bull", "•"],
	["hellip", "…"],
	["permil", "‰"],
	["prime", "′"],
	["Prime", "″"],
	["lsaquo", "‹"],
	["rsaquo", "›"],
	["oline", "‾"],
	["frasl", "⁄"],
	["euro", "€"],
	["image", "ℑ"],
	["weierp", "℘"],
	["real", "ℜ"],
	["trade", "™"],
	["alefsym", "ℵ"],
	["larr", "←"],
	["uarr", "↑"],
	["rarr", "→"],
	["darr", "↓"],
	["harr", "↔"],
	["crarr", "↵"],
	["lArr", "⇐"],
	["uArr", "⇑"],
	["rArr", "⇒"],
	["dArr", "⇓"],
	["hArr", "⇔"],
	["forall", "∀"],
	["part", "∂"],
	["exist", "∃"],
	["empty", "∅"],
	["nabla", "∇"],
	["isin", "∈"],
	["notin", "∉"],
	["ni", "∋"],
	["prod", "∏"],
	["sum", "∑"],
	["minus", "−"],
	["lowast", "∗"],
	["radic", "√"],
	["prop", "∝"],
	["infin", "∞"],
	["ang", "∠"],
	["and", "∧"],
	["or", "∨"],
	["cap", "∩"],
	["cup", "∪"],
	["int", "∫"],
	["there4", "∴"],
	["sim", "∼"],
	["cong", "≅"],
	["asymp", "≈"],
	["ne", "≠"],
	["equiv", "≡"],
	["le", "≤"],
	["ge", "≥"],
	["sub", "⊂"],
	["sup", "⊃"],
	["nsub", "⊄"],
	["sube", "⊆"],
	["supe", "⊇"],
	["oplus", "⊕"],
	["otimes", "⊗"],
	["perp", "⊥"],
	["sdot", "⋅"],
	["lceil", "⌈"],
	["rceil", "⌉"],
	["lfloor", "⌊"],
	["rfloor", "⌋"],
	["lang", "〈"],
	["rang", "〉"],
	["loz", "◊"],
	["spades", "♠"],
	["clubs", "♣"],
	["hearts", "♥"],
	["diams", "♦"]
]);
// node_modules/sucrase/dist/esm/util/getJSXPragmaInfo.js
function getJSXPragmaInfo(options) {
	const [base, suffix] = splitPragma(options.jsxPragma || "React.createElement");
	const [fragmentBase, fragmentSuffix] = splitPragma(options.jsxFragmentPragma || "React.Fragment");
	return {
		base,
		suffix,
		fragmentBase,
		fragmentSuffix
	};
}
function splitPragma(pragma) {
	let dotIndex = pragma.indexOf(".");
	if (dotIndex === -1) dotIndex = pragma.length;
	return [pragma.slice(0, dotIndex), pragma.slice(dotIndex)];
}
// node_modules/sucrase/dist/esm/transformers/Transformer.js
var Transformer = class {
	getPrefixCode() {
		return "";
	}
	getHoistedCode() {
		return "";
	}
	getSuffixCode() {
		return "";
	}
};
// node_modules/sucrase/dist/esm/transformers/JSXTransformer.js
var JSXTransformer = class JSXTransformer extends Transformer {
	__init() {
		this.lastLineNumber = 1;
	}
	__init2() {
		this.lastIndex = 0;
	}
	__init3() {
		this.filenameVarName = null;
	}
	__init4() {
		this.esmAutomaticImportNameResolutions = {};
	}
	__init5() {
		this.cjsAutomaticModuleNameResolutions = {};
	}
	constructor(rootTransformer, tokens, importProcessor, nameManager, options) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.importProcessor = importProcessor;
		this.nameManager = nameManager;
		this.options = options;
		JSXTransformer.prototype.__init.call(this);
		JSXTransformer.prototype.__init2.call(this);
		JSXTransformer.prototype.__init3.call(this);
		JSXTransformer.prototype.__init4.call(this);
		JSXTransformer.prototype.__init5.call(this);
		this.jsxPragmaInfo = getJSXPragmaInfo(options);
		this.isAutomaticRuntime = options.jsxRuntime === "automatic";
		this.jsxImportSource = options.jsxImportSource || "react";
	}
	process() {
		if (this.tokens.matches1(TokenType.jsxTagStart)) {
			this.processJSXTag();
			return true;
		}
		return false;
	}
	getPrefixCode() {
		let prefix = "";
		if (this.filenameVarName) prefix += `const ${this.filenameVarName} = ${JSON.stringify(this.options.filePath || "")};`;
		if (this.isAutomaticRuntime) {
			if (this.importProcessor) for (const [path, resolvedName] of Object.entries(this.cjsAutomaticModuleNameResolutions)) prefix += `var ${resolvedName} = require("${path}");`;
			else {
				const { createElement: createElementResolution, ...otherResolutions } = this.esmAutomaticImportNameResolutions;
				if (createElementResolution) prefix += `import {createElement as ${createElementResolution}} from "${this.jsxImportSource}";`;
				const importSpecifiers = Object.entries(otherResolutions).map(([name, resolvedName]) => `${name} as ${resolvedName}`).join(", ");
				if (importSpecifiers) {
					const importPath = this.jsxImportSource + (this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
					prefix += `import {${importSpecifiers}} from "${importPath}";`;
				}
			}
		}
		return prefix;
	}
	processJSXTag() {
		const { jsxRole, start } = this.tokens.currentToken();
		const elementLocationCode = this.options.production ? null : this.getElementLocationCode(start);
		if (this.isAutomaticRuntime && jsxRole !== JSXRole.KeyAfterPropSpread) this.transformTagToJSXFunc(elementLocationCode, jsxRole);
		else this.transformTagToCreateElement(elementLocationCode);
	}
	getElementLocationCode(firstTokenStart) {
		return `lineNumber: ${this.getLineNumberForIndex(firstTokenStart)}`;
	}
	getLineNumberForIndex(index) {
		const code = this.tokens.code;
		while (this.lastIndex < index && this.lastIndex < code.length) {
			if (code[this.lastIndex] === "\n") this.lastLineNumber++;
			this.lastIndex++;
		}
		return this.lastLineNumber;
	}
	transformTagToJSXFunc(elementLocationCode, jsxRole) {
		const isStatic = jsxRole === JSXRole.StaticChildren;
		this.tokens.replaceToken(this.getJSXFuncInvocationCode(isStatic));
		let keyCode = null;
		if (this.tokens.matches1(TokenType.jsxTagEnd)) {
			this.tokens.replaceToken(`${this.getFragmentCode()}, {`);
			this.processAutomaticChildrenAndEndProps(jsxRole);
		} else {
			this.processTagIntro();
			this.tokens.appendCode(", {");
			keyCode = this.processProps(true);
			if (this.tokens.matches2(TokenType.slash, TokenType.jsxTagEnd)) this.tokens.appendCode("}");
			else if (this.tokens.matches1(TokenType.jsxTagEnd)) {
				this.tokens.removeToken();
				this.processAutomaticChildrenAndEndProps(jsxRole);
			} else throw new Error("Expected either /> or > at the end of the tag.");
			if (keyCode) this.tokens.appendCode(`, ${keyCode}`);
		}
		if (!this.options.production) {
			if (keyCode === null) this.tokens.appendCode(", void 0");
			this.tokens.appendCode(`, ${isStatic}, ${this.getDevSource(elementLocationCode)}, this`);
		}
		this.tokens.removeInitialToken();
		while (!this.tokens.matches1(TokenType.jsxTagEnd)) this.tokens.removeToken();
		this.tokens.replaceToken(")");
	}
	transformTagToCreateElement(elementLocationCode) {
		this.tokens.replaceToken(this.getCreateElementInvocationCode());
		if (this.tokens.matches1(TokenType.jsxTagEnd)) {
			this.tokens.replaceToken(`${this.getFragmentCode()}, null`);
			this.processChildren(true);
		} else {
			this.processTagIntro();
			this.processPropsObjectWithDevInfo(elementLocationCode);
			if (this.tokens.matches2(TokenType.slash, TokenType.jsxTagEnd)) {} else if (this.tokens.matches1(TokenType.jsxTagEnd)) {
				this.tokens.removeToken();
				this.processChildren(true);
			} else throw new Error("Expected either /> or > at the end of the tag.");
		}
		this.tokens.removeInitialToken();
		while (!this.tokens.matches1(TokenType.jsxTagEnd)) this.tokens.removeToken();
		this.tokens.replaceToken(")");
	}
	getJSXFuncInvocationCode(isStatic) {
		if (this.options.production) {
			if (isStatic) return this.claimAutoImportedFuncInvocation("jsxs", "/jsx-runtime");
			else return this.claimAutoImportedFuncInvocation("jsx", "/jsx-runtime");
		} else return this.claimAutoImportedFuncInvocation("jsxDEV", "/jsx-dev-runtime");
	}
	getCreateElementInvocationCode() {
		if (this.isAutomaticRuntime) return this.claimAutoImportedFuncInvocation("createElement", "");
		else {
			const { jsxPragmaInfo } = this;
			return `${this.importProcessor ? this.importProcessor.getIdentifierReplacement(jsxPragmaInfo.base) || jsxPragmaInfo.base : jsxPragmaInfo.base}${jsxPragmaInfo.suffix}(`;
		}
	}
	getFragmentCode() {
		if (this.isAutomaticRuntime) return this.claimAutoImportedName("Fragment", this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
		else {
			const { jsxPragmaInfo } = this;
			return (this.importProcessor ? this.importProcessor.getIdentifierReplacement(jsxPragmaInfo.fragmentBase) || jsxPragmaInfo.fragmentBase : jsxPragmaInfo.fragmentBase) + jsxPragmaInfo.fragmentSuffix;
		}
	}
	claimAutoImportedFuncInvocation(funcName, importPathSuffix) {
		const funcCode = this.claimAutoImportedName(funcName, importPathSuffix);
		if (this.importProcessor) return `${funcCode}.call(void 0, `;
		else return `${funcCode}(`;
	}
	claimAutoImportedName(funcName, importPathSuffix) {
		if (this.importProcessor) {
			const path = this.jsxImportSource + importPathSuffix;
			if (!this.cjsAutomaticModuleNameResolutions[path]) this.cjsAutomaticModuleNameResolutions[path] = this.importProcessor.getFreeIdentifierForPath(path);
			return `${this.cjsAutomaticModuleNameResolutions[path]}.${funcName}`;
		} else {
			if (!this.esmAutomaticImportNameResolutions[funcName]) this.esmAutomaticImportNameResolutions[funcName] = this.nameManager.claimFreeName(`_${funcName}`);
			return this.esmAutomaticImportNameResolutions[funcName];
		}
	}
	processTagIntro() {
		let introEnd = this.tokens.currentIndex() + 1;
		while (this.tokens.tokens[introEnd].isType || !this.tokens.matches2AtIndex(introEnd - 1, TokenType.jsxName, TokenType.jsxName) && !this.tokens.matches2AtIndex(introEnd - 1, TokenType.greaterThan, TokenType.jsxName) && !this.tokens.matches1AtIndex(introEnd, TokenType.braceL) && !this.tokens.matches1AtIndex(introEnd, TokenType.jsxTagEnd) && !this.tokens.matches2AtIndex(introEnd, TokenType.slash, TokenType.jsxTagEnd)) introEnd++;
		if (introEnd === this.tokens.currentIndex() + 1) {
			const tagName = this.tokens.identifierName();
			if (startsWithLowerCase(tagName)) this.tokens.replaceToken(`'${tagName}'`);
		}
		while (this.tokens.currentIndex() < introEnd) this.rootTransformer.processToken();
	}
	processPropsObjectWithDevInfo(elementLocationCode) {
		const devProps = this.options.production ? "" : `__self: this, __source: ${this.getDevSource(elementLocationCode)}`;
		if (!this.tokens.matches1(TokenType.jsxName) && !this.tokens.matches1(TokenType.braceL)) {
			if (devProps) this.tokens.appendCode(`, {${devProps}}`);
			else this.tokens.appendCode(`, null`);
			return;
		}
		this.tokens.appendCode(`, {`);
		this.processProps(false);
		if (devProps) this.tokens.appendCode(` ${devProps}}`);
		else this.tokens.appendCode("}");
	}
	processProps(extractKeyCode) {
		let keyCode = null;
		while (true) {
			if (this.tokens.matches2(TokenType.jsxName, TokenType.eq)) {
				const propName = this.tokens.identifierName();
				if (extractKeyCode && propName === "key") {
					if (keyCode !== null) this.tokens.appendCode(keyCode.replace(/[^\n]/g, ""));
					this.tokens.removeToken();
					this.tokens.removeToken();
					const snapshot = this.tokens.snapshot();
					this.processPropValue();
					keyCode = this.tokens.dangerouslyGetAndRemoveCodeSinceSnapshot(snapshot);
					continue;
				} else {
					this.processPropName(propName);
					this.tokens.replaceToken(": ");
					this.processPropValue();
				}
			} else if (this.tokens.matches1(TokenType.jsxName)) {
				const propName = this.tokens.identifierName();
				this.processPropName(propName);
				this.tokens.appendCode(": true");
			} else if (this.tokens.matches1(TokenType.braceL)) {
				this.tokens.replaceToken("");
				this.rootTransformer.processBalancedCode();
				this.tokens.replaceToken("");
			} else break;
			this.tokens.appendCode(",");
		}
		return keyCode;
	}
	processPropName(propName) {
		if (propName.includes("-")) this.tokens.replaceToken(`'${propName}'`);
		else this.tokens.copyToken();
	}
	processPropValue() {
		if (this.tokens.matches1(TokenType.braceL)) {
			this.tokens.replaceToken("");
			this.rootTransformer.processBalancedCode();
			this.tokens.replaceToken("");
		} else if (this.tokens.matches1(TokenType.jsxTagStart)) this.processJSXTag();
		else this.processStringPropValue();
	}
	processStringPropValue() {
		const token = this.tokens.currentToken();
		const valueCode = this.tokens.code.slice(token.start + 1, token.end - 1);
		const replacementCode = formatJSXTextReplacement(valueCode);
		const literalCode = formatJSXStringValueLiteral(valueCode);
		this.tokens.replaceToken(literalCode + replacementCode);
	}
	processAutomaticChildrenAndEndProps(jsxRole) {
		if (jsxRole === JSXRole.StaticChildren) {
			this.tokens.appendCode(" children: [");
			this.processChildren(false);
			this.tokens.appendCode("]}");
		} else {
			if (jsxRole === JSXRole.OneChild) this.tokens.appendCode(" children: ");
			this.processChildren(false);
			this.tokens.appendCode("}");
		}
	}
	processChildren(needsInitialComma) {
		let needsComma = needsInitialComma;
		while (true) {
			if (this.tokens.matches2(TokenType.jsxTagStart, TokenType.slash)) return;
			let didEmitElement = false;
			if (this.tokens.matches1(TokenType.braceL)) {
				if (this.tokens.matches2(TokenType.braceL, TokenType.braceR)) {
					this.tokens.replaceToken("");
					this.tokens.replaceToken("");
				} else {
					this.tokens.replaceToken(needsComma ? ", " : "");
					this.rootTransformer.processBalancedCode();
					this.tokens.replaceToken("");
					didEmitElement = true;
				}
			} else if (this.tokens.matches1(TokenType.jsxTagStart)) {
				this.tokens.appendCode(needsComma ? ", " : "");
				this.processJSXTag();
				didEmitElement = true;
			} else if (this.tokens.matches1(TokenType.jsxText) || this.tokens.matches1(TokenType.jsxEmptyText)) didEmitElement = this.processChildTextElement(needsComma);
			else throw new Error("Unexpected token when processing JSX children.");
			if (didEmitElement) needsComma = true;
		}
	}
	processChildTextElement(needsComma) {
		const token = this.tokens.currentToken();
		const valueCode = this.tokens.code.slice(token.start, token.end);
		const replacementCode = formatJSXTextReplacement(valueCode);
		const literalCode = formatJSXTextLiteral(valueCode);
		if (literalCode === "\"\"") {
			this.tokens.replaceToken(replacementCode);
			return false;
		} else {
			this.tokens.replaceToken(`${needsComma ? ", " : ""}${literalCode}${replacementCode}`);
			return true;
		}
	}
	getDevSource(elementLocationCode) {
		return `{fileName: ${this.getFilenameVarName()}, ${elementLocationCode}}`;
	}
	getFilenameVarName() {
		if (!this.filenameVarName) this.filenameVarName = this.nameManager.claimFreeName("_jsxFileName");
		return this.filenameVarName;
	}
};
function startsWithLowerCase(s) {
	const firstChar = s.charCodeAt(0);
	return firstChar >= charCodes.lowercaseA && firstChar <= charCodes.lowercaseZ;
}
function formatJSXTextLiteral(text) {
	let result = "";
	let whitespace = "";
	let isInInitialLineWhitespace = false;
	let seenNonWhitespace = false;
	for (let i = 0; i < text.length; i++) {
		const c = text[i];
		if (c === " " || c === "	" || c === "\r") {
			if (!isInInitialLineWhitespace) whitespace += c;
		} else if (c === "\n") {
			whitespace = "";
			isInInitialLineWhitespace = true;
		} else {
			if (seenNonWhitespace && isInInitialLineWhitespace) result += " ";
			result += whitespace;
			whitespace = "";
			if (c === "&") {
				const { entity, newI } = processEntity(text, i + 1);
				i = newI - 1;
				result += entity;
			} else result += c;
			seenNonWhitespace = true;
			isInInitialLineWhitespace = false;
		}
	}
	if (!isInInitialLineWhitespace) result += whitespace;
	return JSON.stringify(result);
}
function formatJSXTextReplacement(text) {
	let numNewlines = 0;
	let numSpaces = 0;
	for (const c of text) if (c === "\n") {
		numNewlines++;
		numSpaces = 0;
	} else if (c === " ") numSpaces++;
	return "\n".repeat(numNewlines) + " ".repeat(numSpaces);
}
function formatJSXStringValueLiteral(text) {
	let result = "";
	for (let i = 0; i < text.length; i++) {
		const c = text[i];
		if (c === "\n") {
			if (/\s/.test(text[i + 1])) {
				result += " ";
				while (i < text.length && /\s/.test(text[i + 1])) i++;
			} else result += "\n";
		} else if (c === "&") {
			const { entity, newI } = processEntity(text, i + 1);
			result += entity;
			i = newI - 1;
		} else result += c;
	}
	return JSON.stringify(result);
}
function processEntity(text, indexAfterAmpersand) {
	let str = "";
	let count = 0;
	let entity;
	let i = indexAfterAmpersand;
	if (text[i] === "#") {
		let radix = 10;
		i++;
		let numStart;
		if (text[i] === "x") {
			radix = 16;
			i++;
			numStart = i;
			while (i < text.length && isHexDigit(text.charCodeAt(i))) i++;
		} else {
			numStart = i;
			while (i < text.length && isDecimalDigit(text.charCodeAt(i))) i++;
		}
		if (text[i] === ";") {
			const numStr = text.slice(numStart, i);
			if (numStr) {
				i++;
				entity = String.fromCodePoint(parseInt(numStr, radix));
			}
		}
	} else while (i < text.length && count++ < 10) {
		const ch = text[i];
		i++;
		if (ch === ";") {
			entity = xhtml_default.get(str);
			break;
		}
		str += ch;
	}
	if (!entity) return {
		entity: "&",
		newI: indexAfterAmpersand
	};
	return {
		entity,
		newI: i
	};
}
function isDecimalDigit(code) {
	return code >= charCodes.digit0 && code <= charCodes.digit9;
}
function isHexDigit(code) {
	return code >= charCodes.digit0 && code <= charCodes.digit9 || code >= charCodes.lowercaseA && code <= charCodes.lowercaseF || code >= charCodes.uppercaseA && code <= charCodes.uppercaseF;
}
// node_modules/sucrase/dist/esm/util/getNonTypeIdentifiers.js
function getNonTypeIdentifiers(tokens, options) {
	const jsxPragmaInfo = getJSXPragmaInfo(options);
	const nonTypeIdentifiers = new Set();
	for (let i = 0; i < tokens.tokens.length; i++) {
		const token = tokens.tokens[i];
		if (token.type === TokenType.name && !token.isType && (token.identifierRole === IdentifierRole.Access || token.identifierRole === IdentifierRole.ObjectShorthand || token.identifierRole === IdentifierRole.ExportAccess) && !token.shadowsGlobal) nonTypeIdentifiers.add(tokens.identifierNameForToken(token));
		if (token.type === TokenType.jsxTagStart) nonTypeIdentifiers.add(jsxPragmaInfo.base);
		if (token.type === TokenType.jsxTagStart && i + 1 < tokens.tokens.length && tokens.tokens[i + 1].type === TokenType.jsxTagEnd) {
			nonTypeIdentifiers.add(jsxPragmaInfo.base);
			nonTypeIdentifiers.add(jsxPragmaInfo.fragmentBase);
		}
		if (token.type === TokenType.jsxName && token.identifierRole === IdentifierRole.Access) {
			if (!startsWithLowerCase(tokens.identifierNameForToken(token)) || tokens.tokens[i + 1].type === TokenType.dot) nonTypeIdentifiers.add(tokens.identifierNameForToken(token));
		}
	}
	return nonTypeIdentifiers;
}
// node_modules/sucrase/dist/esm/CJSImportProcessor.js
var CJSImportProcessor = class CJSImportProcessor {
	__init() {
		this.nonTypeIdentifiers = new Set();
	}
	__init2() {
		this.importInfoByPath = new Map();
	}
	__init3() {
		this.importsToReplace = new Map();
	}
	__init4() {
		this.identifierReplacements = new Map();
	}
	__init5() {
		this.exportBindingsByLocalName = new Map();
	}
	constructor(nameManager, tokens, enableLegacyTypeScriptModuleInterop, options, isTypeScriptTransformEnabled, keepUnusedImports, helperManager) {
		this.nameManager = nameManager;
		this.tokens = tokens;
		this.enableLegacyTypeScriptModuleInterop = enableLegacyTypeScriptModuleInterop;
		this.options = options;
		this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
		this.keepUnusedImports = keepUnusedImports;
		this.helperManager = helperManager;
		CJSImportProcessor.prototype.__init.call(this);
		CJSImportProcessor.prototype.__init2.call(this);
		CJSImportProcessor.prototype.__init3.call(this);
		CJSImportProcessor.prototype.__init4.call(this);
		CJSImportProcessor.prototype.__init5.call(this);
	}
	preprocessTokens() {
		for (let i = 0; i < this.tokens.tokens.length; i++) {
			if (this.tokens.matches1AtIndex(i, TokenType._import) && !this.tokens.matches3AtIndex(i, TokenType._import, TokenType.name, TokenType.eq)) this.preprocessImportAtIndex(i);
			if (this.tokens.matches1AtIndex(i, TokenType._export) && !this.tokens.matches2AtIndex(i, TokenType._export, TokenType.eq)) this.preprocessExportAtIndex(i);
		}
		this.generateImportReplacements();
	}
	pruneTypeOnlyImports() {
		this.nonTypeIdentifiers = getNonTypeIdentifiers(this.tokens, this.options);
		for (const [path, importInfo] of this.importInfoByPath.entries()) {
			if (importInfo.hasBareImport || importInfo.hasStarExport || importInfo.exportStarNames.length > 0 || importInfo.namedExports.length > 0) continue;
			if ([
				...importInfo.defaultNames,
				...importInfo.wildcardNames,
				...importInfo.namedImports.map(({ localName }) => localName)
			].every((name) => this.shouldAutomaticallyElideImportedName(name))) this.importsToReplace.set(path, "");
		}
	}
	shouldAutomaticallyElideImportedName(name) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(name);
	}
	generateImportReplacements() {
		for (const [path, importInfo] of this.importInfoByPath.entries()) {
			const { defaultNames, wildcardNames, namedImports, namedExports, exportStarNames, hasStarExport } = importInfo;
			if (defaultNames.length === 0 && wildcardNames.length === 0 && namedImports.length === 0 && namedExports.length === 0 && exportStarNames.length === 0 && !hasStarExport) {
				this.importsToReplace.set(path, `require('${path}');`);
				continue;
			}
			const primaryImportName = this.getFreeIdentifierForPath(path);
			let secondaryImportName;
			if (this.enableLegacyTypeScriptModuleInterop) secondaryImportName = primaryImportName;
			else secondaryImportName = wildcardNames.length > 0 ? wildcardNames[0] : this.getFreeIdentifierForPath(path);
			let requireCode = `var ${primaryImportName} = require('${path}');`;
			if (wildcardNames.length > 0) for (const wildcardName of wildcardNames) {
				const moduleExpr = this.enableLegacyTypeScriptModuleInterop ? primaryImportName : `${this.helperManager.getHelperName("interopRequireWildcard")}(${primaryImportName})`;
				requireCode += ` var ${wildcardName} = ${moduleExpr};`;
			}
			else if (exportStarNames.length > 0 && secondaryImportName !== primaryImportName) requireCode += ` var ${secondaryImportName} = ${this.helperManager.getHelperName("interopRequireWildcard")}(${primaryImportName});`;
			else if (defaultNames.length > 0 && secondaryImportName !== primaryImportName) requireCode += ` var ${secondaryImportName} = ${this.helperManager.getHelperName("interopRequireDefault")}(${primaryImportName});`;
			for (const { importedName, localName } of namedExports) requireCode += ` ${this.helperManager.getHelperName("createNamedExportFrom")}(${primaryImportName}, '${localName}', '${importedName}');`;
			for (const exportStarName of exportStarNames) requireCode += ` exports.${exportStarName} = ${secondaryImportName};`;
			if (hasStarExport) requireCode += ` ${this.helperManager.getHelperName("createStarExport")}(${primaryImportName});`;
			this.importsToReplace.set(path, requireCode);
			for (const defaultName of defaultNames) this.identifierReplacements.set(defaultName, `${secondaryImportName}.default`);
			for (const { importedName, localName } of namedImports) this.identifierReplacements.set(localName, `${primaryImportName}.${importedName}`);
		}
	}
	getFreeIdentifierForPath(path) {
		const components = path.split("/");
		const baseName = components[components.length - 1].replace(/\W/g, "");
		return this.nameManager.claimFreeName(`_${baseName}`);
	}
	preprocessImportAtIndex(index) {
		const defaultNames = [];
		const wildcardNames = [];
		const namedImports = [];
		index++;
		if ((this.tokens.matchesContextualAtIndex(index, ContextualKeyword._type) || this.tokens.matches1AtIndex(index, TokenType._typeof)) && !this.tokens.matches1AtIndex(index + 1, TokenType.comma) && !this.tokens.matchesContextualAtIndex(index + 1, ContextualKeyword._from)) return;
		if (this.tokens.matches1AtIndex(index, TokenType.parenL)) return;
		if (this.tokens.matches1AtIndex(index, TokenType.name)) {
			defaultNames.push(this.tokens.identifierNameAtIndex(index));
			index++;
			if (this.tokens.matches1AtIndex(index, TokenType.comma)) index++;
		}
		if (this.tokens.matches1AtIndex(index, TokenType.star)) {
			index += 2;
			wildcardNames.push(this.tokens.identifierNameAtIndex(index));
			index++;
		}
		if (this.tokens.matches1AtIndex(index, TokenType.braceL)) {
			const result = this.getNamedImports(index + 1);
			index = result.newIndex;
			for (const namedImport of result.namedImports) if (namedImport.importedName === "default") defaultNames.push(namedImport.localName);
			else namedImports.push(namedImport);
		}
		if (this.tokens.matchesContextualAtIndex(index, ContextualKeyword._from)) index++;
		if (!this.tokens.matches1AtIndex(index, TokenType.string)) throw new Error("Expected string token at the end of import statement.");
		const path = this.tokens.stringValueAtIndex(index);
		const importInfo = this.getImportInfo(path);
		importInfo.defaultNames.push(...defaultNames);
		importInfo.wildcardNames.push(...wildcardNames);
		importInfo.namedImports.push(...namedImports);
		if (defaultNames.length === 0 && wildcardNames.length === 0 && namedImports.length === 0) importInfo.hasBareImport = true;
	}
	preprocessExportAtIndex(index) {
		if (this.tokens.matches2AtIndex(index, TokenType._export, TokenType._var) || this.tokens.matches2AtIndex(index, TokenType._export, TokenType._let) || this.tokens.matches2AtIndex(index, TokenType._export, TokenType._const)) this.preprocessVarExportAtIndex(index);
		else if (this.tokens.matches2AtIndex(index, TokenType._export, TokenType._function) || this.tokens.matches2AtIndex(index, TokenType._export, TokenType._class)) {
			const exportName = this.tokens.identifierNameAtIndex(index + 2);
			this.addExportBinding(exportName, exportName);
		} else if (this.tokens.matches3AtIndex(index, TokenType._export, TokenType.name, TokenType._function)) {
			const exportName = this.tokens.identifierNameAtIndex(index + 3);
			this.addExportBinding(exportName, exportName);
		} else if (this.tokens.matches2AtIndex(index, TokenType._export, TokenType.braceL)) this.preprocessNamedExportAtIndex(index);
		else if (this.tokens.matches2AtIndex(index, TokenType._export, TokenType.star)) this.preprocessExportStarAtIndex(index);
	}
	preprocessVarExportAtIndex(index) {
		let depth = 0;
		for (let i = index + 2;; i++) if (this.tokens.matches1AtIndex(i, TokenType.braceL) || this.tokens.matches1AtIndex(i, TokenType.dollarBraceL) || this.tokens.matches1AtIndex(i, TokenType.bracketL)) depth++;
		else if (this.tokens.matches1AtIndex(i, TokenType.braceR) || this.tokens.matches1AtIndex(i, TokenType.bracketR)) depth--;
		else if (depth === 0 && !this.tokens.matches1AtIndex(i, TokenType.name)) break;
		else if (this.tokens.matches1AtIndex(1, TokenType.eq)) {
			const endIndex = this.tokens.currentToken().rhsEndIndex;
			if (endIndex == null) throw new Error("Expected = token with an end index.");
			i = endIndex - 1;
		} else if (isDeclaration(this.tokens.tokens[i])) {
			const exportName = this.tokens.identifierNameAtIndex(i);
			this.identifierReplacements.set(exportName, `exports.${exportName}`);
		}
	}
	preprocessNamedExportAtIndex(index) {
		index += 2;
		const { newIndex, namedImports } = this.getNamedImports(index);
		index = newIndex;
		if (this.tokens.matchesContextualAtIndex(index, ContextualKeyword._from)) index++;
		else {
			for (const { importedName: localName, localName: exportedName } of namedImports) this.addExportBinding(localName, exportedName);
			return;
		}
		if (!this.tokens.matches1AtIndex(index, TokenType.string)) throw new Error("Expected string token at the end of import statement.");
		const path = this.tokens.stringValueAtIndex(index);
		this.getImportInfo(path).namedExports.push(...namedImports);
	}
	preprocessExportStarAtIndex(index) {
		let exportedName = null;
		if (this.tokens.matches3AtIndex(index, TokenType._export, TokenType.star, TokenType._as)) {
			index += 3;
			exportedName = this.tokens.identifierNameAtIndex(index);
			index += 2;
		} else index += 3;
		if (!this.tokens.matches1AtIndex(index, TokenType.string)) throw new Error("Expected string token at the end of star export statement.");
		const path = this.tokens.stringValueAtIndex(index);
		const importInfo = this.getImportInfo(path);
		if (exportedName !== null) importInfo.exportStarNames.push(exportedName);
		else importInfo.hasStarExport = true;
	}
	getNamedImports(index) {
		const namedImports = [];
		while (true) {
			if (this.tokens.matches1AtIndex(index, TokenType.braceR)) {
				index++;
				break;
			}
			const specifierInfo = getImportExportSpecifierInfo(this.tokens, index);
			index = specifierInfo.endIndex;
			if (!specifierInfo.isType) namedImports.push({
				importedName: specifierInfo.leftName,
				localName: specifierInfo.rightName
			});
			if (this.tokens.matches2AtIndex(index, TokenType.comma, TokenType.braceR)) {
				index += 2;
				break;
			} else if (this.tokens.matches1AtIndex(index, TokenType.braceR)) {
				index++;
				break;
			} else if (this.tokens.matches1AtIndex(index, TokenType.comma)) index++;
			else throw new Error(`Unexpected token: ${JSON.stringify(this.tokens.tokens[index])}`);
		}
		return {
			newIndex: index,
			namedImports
		};
	}
	getImportInfo(path) {
		const existingInfo = this.importInfoByPath.get(path);
		if (existingInfo) return existingInfo;
		const newInfo = {
			defaultNames: [],
			wildcardNames: [],
			namedImports: [],
			namedExports: [],
			hasBareImport: false,
			exportStarNames: [],
			hasStarExport: false
		};
		this.importInfoByPath.set(path, newInfo);
		return newInfo;
	}
	addExportBinding(localName, exportedName) {
		if (!this.exportBindingsByLocalName.has(localName)) this.exportBindingsByLocalName.set(localName, []);
		this.exportBindingsByLocalName.get(localName).push(exportedName);
	}
	claimImportCode(importPath) {
		const result = this.importsToReplace.get(importPath);
		this.importsToReplace.set(importPath, "");
		return result || "";
	}
	getIdentifierReplacement(identifierName) {
		return this.identifierReplacements.get(identifierName) || null;
	}
	resolveExportBinding(assignedName) {
		const exportedNames = this.exportBindingsByLocalName.get(assignedName);
		if (!exportedNames || exportedNames.length === 0) return null;
		return exportedNames.map((exportedName) => `exports.${exportedName}`).join(" = ");
	}
	getGlobalNames() {
		return new Set([...this.identifierReplacements.keys(), ...this.exportBindingsByLocalName.keys()]);
	}
};
// node_modules/@jridgewell/sourcemap-codec/dist/sourcemap-codec.mjs
var comma = ",".charCodeAt(0);
var semicolon = ";".charCodeAt(0);
var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var intToChar = new Uint8Array(64);
var charToInt = new Uint8Array(128);
for (let i = 0; i < chars.length; i++) {
	const c = chars.charCodeAt(i);
	intToChar[i] = c;
	charToInt[c] = i;
}
function encodeInteger(builder, num) {
	do {
		let clamped = num & 31;
		num >>>= 5;
		if (num > 0) clamped |= 32;
		builder.write(intToChar[clamped]);
	} while (num > 0);
}
function encodeSign(num) {
	return num < 0 ? -num << 1 | 1 : num << 1;
}
var bufLength = 16384;
var td = typeof TextDecoder !== "undefined" ? new TextDecoder() : typeof Buffer !== "undefined" ? { decode(buf) {
	return Buffer.from(buf.buffer, buf.byteOffset, buf.byteLength).toString();
} } : { decode(buf) {
	let out = "";
	for (let i = 0; i < buf.length; i++) out += String.fromCharCode(buf[i]);
	return out;
} };
var StringWriter = class {
	constructor() {
		this.pos = 0;
		this.out = "";
		this.buffer = new Uint8Array(bufLength);
	}
	write(v) {
		const { buffer } = this;
		buffer[this.pos++] = v;
		if (this.pos === bufLength) {
			this.out += td.decode(buffer);
			this.pos = 0;
		}
	}
	flush() {
		const { buffer, out, pos } = this;
		return pos > 0 ? out + td.decode(buffer.subarray(0, pos)) : out;
	}
};
function encode(decoded) {
	const writer = new StringWriter();
	let sourcesIndex = 0;
	let sourceLine = 0;
	let sourceColumn = 0;
	let namesIndex = 0;
	for (let i = 0; i < decoded.length; i++) {
		const line = decoded[i];
		if (i > 0) writer.write(semicolon);
		if (line.length === 0) continue;
		let genColumn = 0;
		for (let j = 0; j < line.length; j++) {
			const segment = line[j];
			if (j > 0) writer.write(comma);
			encodeInteger(writer, encodeSign(segment[0] - genColumn));
			genColumn = segment[0];
			if (segment.length === 1) continue;
			encodeInteger(writer, encodeSign(segment[1] - sourcesIndex));
			encodeInteger(writer, encodeSign(segment[2] - sourceLine));
			encodeInteger(writer, encodeSign(segment[3] - sourceColumn));
			sourcesIndex = segment[1];
			sourceLine = segment[2];
			sourceColumn = segment[3];
			if (segment.length === 4) continue;
			encodeInteger(writer, encodeSign(segment[4] - namesIndex));
			namesIndex = segment[4];
		}
	}
	return writer.flush();
}
// node_modules/@jridgewell/gen-mapping/dist/gen-mapping.mjs
var SetArray = class {
	constructor() {
		this._indexes = { __proto__: null };
		this.array = [];
	}
};
function cast(set) {
	return set;
}
function get(setarr, key) {
	return cast(setarr)._indexes[key];
}
function put(setarr, key) {
	const index = get(setarr, key);
	if (index !== void 0) return index;
	const { array, _indexes: indexes } = cast(setarr);
	return indexes[key] = array.push(key) - 1;
}
var COLUMN = 0;
var SOURCES_INDEX = 1;
var SOURCE_LINE = 2;
var SOURCE_COLUMN = 3;
var NAMES_INDEX = 4;
var NO_NAME = -1;
var GenMapping = class {
	constructor({ file, sourceRoot } = {}) {
		this._names = new SetArray();
		this._sources = new SetArray();
		this._sourcesContent = [];
		this._mappings = [];
		this.file = file;
		this.sourceRoot = sourceRoot;
		this._ignoreList = new SetArray();
	}
};
function cast2(map) {
	return map;
}
var maybeAddSegment = (map, genLine, genColumn, source, sourceLine, sourceColumn, name, content) => {
	return addSegmentInternal(true, map, genLine, genColumn, source, sourceLine, sourceColumn, name, content);
};
function toDecodedMap(map) {
	const { _mappings: mappings, _sources: sources, _sourcesContent: sourcesContent, _names: names, _ignoreList: ignoreList } = cast2(map);
	removeEmptyFinalLines(mappings);
	return {
		version: 3,
		file: map.file || void 0,
		names: names.array,
		sourceRoot: map.sourceRoot || void 0,
		sources: sources.array,
		sourcesContent,
		mappings,
		ignoreList: ignoreList.array
	};
}
function toEncodedMap(map) {
	const decoded = toDecodedMap(map);
	return Object.assign({}, decoded, { mappings: encode(decoded.mappings) });
}
function addSegmentInternal(skipable, map, genLine, genColumn, source, sourceLine, sourceColumn, name, content) {
	const { _mappings: mappings, _sources: sources, _sourcesContent: sourcesContent, _names: names } = cast2(map);
	const line = getIndex(mappings, genLine);
	const index = getColumnIndex(line, genColumn);
	if (!source) {
		if (skipable && skipSourceless(line, index)) return;
		return insert(line, index, [genColumn]);
	}
	const sourcesIndex = put(sources, source);
	const namesIndex = name ? put(names, name) : NO_NAME;
	if (sourcesIndex === sourcesContent.length) sourcesContent[sourcesIndex] = content != null ? content : null;
	if (skipable && skipSource(line, index, sourcesIndex, sourceLine, sourceColumn, namesIndex)) return;
	return insert(line, index, name ? [
		genColumn,
		sourcesIndex,
		sourceLine,
		sourceColumn,
		namesIndex
	] : [
		genColumn,
		sourcesIndex,
		sourceLine,
		sourceColumn
	]);
}
function getIndex(arr, index) {
	for (let i = arr.length; i <= index; i++) arr[i] = [];
	return arr[index];
}
function getColumnIndex(line, genColumn) {
	let index = line.length;
	for (let i = index - 1; i >= 0; index = i--) if (genColumn >= line[i][COLUMN]) break;
	return index;
}
function insert(array, index, value) {
	for (let i = array.length; i > index; i--) array[i] = array[i - 1];
	array[index] = value;
}
function removeEmptyFinalLines(mappings) {
	const { length } = mappings;
	let len = length;
	for (let i = len - 1; i >= 0; len = i, i--) if (mappings[i].length > 0) break;
	if (len < length) mappings.length = len;
}
function skipSourceless(line, index) {
	if (index === 0) return true;
	return line[index - 1].length === 1;
}
function skipSource(line, index, sourcesIndex, sourceLine, sourceColumn, namesIndex) {
	if (index === 0) return false;
	const prev = line[index - 1];
	if (prev.length === 1) return false;
	return sourcesIndex === prev[SOURCES_INDEX] && sourceLine === prev[SOURCE_LINE] && sourceColumn === prev[SOURCE_COLUMN] && namesIndex === (prev.length === 5 ? prev[NAMES_INDEX] : NO_NAME);
}
// node_modules/sucrase/dist/esm/computeSourceMap.js
function computeSourceMap({ code: generatedCode, mappings: rawMappings }, filePath, options, source, tokens) {
	const sourceColumns = computeSourceColumns(source, tokens);
	const map = new GenMapping({ file: options.compiledFilename });
	let tokenIndex = 0;
	let currentMapping = rawMappings[0];
	while (currentMapping === void 0 && tokenIndex < rawMappings.length - 1) {
		tokenIndex++;
		currentMapping = rawMappings[tokenIndex];
	}
	let line = 0;
	let lineStart = 0;
	if (currentMapping !== lineStart) maybeAddSegment(map, line, 0, filePath, line, 0);
	for (let i = 0; i < generatedCode.length; i++) {
		if (i === currentMapping) {
			const genColumn = currentMapping - lineStart;
			const sourceColumn = sourceColumns[tokenIndex];
			maybeAddSegment(map, line, genColumn, filePath, line, sourceColumn);
			while ((currentMapping === i || currentMapping === void 0) && tokenIndex < rawMappings.length - 1) {
				tokenIndex++;
				currentMapping = rawMappings[tokenIndex];
			}
		}
		if (generatedCode.charCodeAt(i) === charCodes.lineFeed) {
			line++;
			lineStart = i + 1;
			if (currentMapping !== lineStart) maybeAddSegment(map, line, 0, filePath, line, 0);
		}
	}
	const { sourceRoot, sourcesContent, ...sourceMap } = toEncodedMap(map);
	return sourceMap;
}
function computeSourceColumns(code, tokens) {
	const sourceColumns = new Array(tokens.length);
	let tokenIndex = 0;
	let currentMapping = tokens[tokenIndex].start;
	let lineStart = 0;
	for (let i = 0; i < code.length; i++) {
		if (i === currentMapping) {
			sourceColumns[tokenIndex] = currentMapping - lineStart;
			tokenIndex++;
			currentMapping = tokens[tokenIndex].start;
		}
		if (code.charCodeAt(i) === charCodes.lineFeed) lineStart = i + 1;
	}
	return sourceColumns;
}
// node_modules/sucrase/dist/esm/HelperManager.js
const HELPERS = {
	require: `
    import {createRequire as CREATE_REQUIRE_NAME} from "module";
    const require = CREATE_REQUIRE_NAME(import.meta.url);
  `,
	interopRequireWildcard: `
    function interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) {
              newObj[key] = obj[key];
            }
          }
        }
        newObj.default = obj;
        return newObj;
      }
    }
  `,
	interopRequireDefault: `
    function interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { default: obj };
    }
  `,
	createNamedExportFrom: `
    function createNamedExportFrom(obj, localName, importedName) {
      Object.defineProperty(exports, localName, {enumerable: true, configurable: true, get: () => obj[importedName]});
    }
  `,
	createStarExport: `
    function createStarExport(obj) {
      Object.keys(obj)
        .filter((key) => key !== "default" && key !== "__esModule")
        .forEach((key) => {
          if (exports.hasOwnProperty(key)) {
            return;
          }
          Object.defineProperty(exports, key, {enumerable: true, configurable: true, get: () => obj[key]});
        });
    }
  `,
	nullishCoalesce: `
    function nullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return rhsFn();
      }
    }
  `,
	asyncNullishCoalesce: `
    async function asyncNullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return await rhsFn();
      }
    }
  `,
	optionalChain: `
    function optionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,
	asyncOptionalChain: `
    async function asyncOptionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = await fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = await fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,
	optionalChainDelete: `
    function optionalChainDelete(ops) {
      const result = OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `,
	asyncOptionalChainDelete: `
    async function asyncOptionalChainDelete(ops) {
      const result = await ASYNC_OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `
};
var HelperManager = class HelperManager {
	__init() {
		this.helperNames = {};
	}
	__init2() {
		this.createRequireName = null;
	}
	constructor(nameManager) {
		this.nameManager = nameManager;
		HelperManager.prototype.__init.call(this);
		HelperManager.prototype.__init2.call(this);
	}
	getHelperName(baseName) {
		let helperName = this.helperNames[baseName];
		if (helperName) return helperName;
		helperName = this.nameManager.claimFreeName(`_${baseName}`);
		this.helperNames[baseName] = helperName;
		return helperName;
	}
	emitHelpers() {
		let resultCode = "";
		if (this.helperNames.optionalChainDelete) this.getHelperName("optionalChain");
		if (this.helperNames.asyncOptionalChainDelete) this.getHelperName("asyncOptionalChain");
		for (const [baseName, helperCodeTemplate] of Object.entries(HELPERS)) {
			const helperName = this.helperNames[baseName];
			let helperCode = helperCodeTemplate;
			if (baseName === "optionalChainDelete") helperCode = helperCode.replace("OPTIONAL_CHAIN_NAME", this.helperNames.optionalChain);
			else if (baseName === "asyncOptionalChainDelete") helperCode = helperCode.replace("ASYNC_OPTIONAL_CHAIN_NAME", this.helperNames.asyncOptionalChain);
			else if (baseName === "require") {
				if (this.createRequireName === null) this.createRequireName = this.nameManager.claimFreeName("_createRequire");
				helperCode = helperCode.replace(/CREATE_REQUIRE_NAME/g, this.createRequireName);
			}
			if (helperName) {
				resultCode += " ";
				resultCode += helperCode.replace(baseName, helperName).replace(/\s+/g, " ").trim();
			}
		}
		return resultCode;
	}
};
// node_modules/sucrase/dist/esm/identifyShadowedGlobals.js
function identifyShadowedGlobals(tokens, scopes, globalNames) {
	if (!hasShadowedGlobals(tokens, globalNames)) return;
	markShadowedGlobals(tokens, scopes, globalNames);
}
function hasShadowedGlobals(tokens, globalNames) {
	for (const token of tokens.tokens) if (token.type === TokenType.name && !token.isType && isNonTopLevelDeclaration(token) && globalNames.has(tokens.identifierNameForToken(token))) return true;
	return false;
}
function markShadowedGlobals(tokens, scopes, globalNames) {
	const scopeStack = [];
	let scopeIndex = scopes.length - 1;
	for (let i = tokens.tokens.length - 1;; i--) {
		while (scopeStack.length > 0 && scopeStack[scopeStack.length - 1].startTokenIndex === i + 1) scopeStack.pop();
		while (scopeIndex >= 0 && scopes[scopeIndex].endTokenIndex === i + 1) {
			scopeStack.push(scopes[scopeIndex]);
			scopeIndex--;
		}
		if (i < 0) break;
		const token = tokens.tokens[i];
		const name = tokens.identifierNameForToken(token);
		if (scopeStack.length > 1 && !token.isType && token.type === TokenType.name && globalNames.has(name)) {
			if (isBlockScopedDeclaration(token)) markShadowedForScope(scopeStack[scopeStack.length - 1], tokens, name);
			else if (isFunctionScopedDeclaration(token)) {
				let stackIndex = scopeStack.length - 1;
				while (stackIndex > 0 && !scopeStack[stackIndex].isFunctionScope) stackIndex--;
				if (stackIndex < 0) throw new Error("Did not find parent function scope.");
				markShadowedForScope(scopeStack[stackIndex], tokens, name);
			}
		}
	}
	if (scopeStack.length > 0) throw new Error("Expected empty scope stack after processing file.");
}
function markShadowedForScope(scope, tokens, name) {
	for (let i = scope.startTokenIndex; i < scope.endTokenIndex; i++) {
		const token = tokens.tokens[i];
		if ((token.type === TokenType.name || token.type === TokenType.jsxName) && tokens.identifierNameForToken(token) === name) token.shadowsGlobal = true;
	}
}
// node_modules/sucrase/dist/esm/util/getIdentifierNames.js
function getIdentifierNames(code, tokens) {
	const names = [];
	for (const token of tokens) if (token.type === TokenType.name) names.push(code.slice(token.start, token.end));
	return names;
}
// node_modules/sucrase/dist/esm/NameManager.js
var NameManager = class NameManager {
	__init() {
		this.usedNames = new Set();
	}
	constructor(code, tokens) {
		NameManager.prototype.__init.call(this);
		this.usedNames = new Set(getIdentifierNames(code, tokens));
	}
	claimFreeName(name) {
		const newName = this.findFreeName(name);
		this.usedNames.add(newName);
		return newName;
	}
	findFreeName(name) {
		if (!this.usedNames.has(name)) return name;
		let suffixNum = 2;
		while (this.usedNames.has(name + String(suffixNum))) suffixNum++;
		return name + String(suffixNum);
	}
};
// node_modules/ts-interface-checker/dist/util.js
var require_util = require_rolldown_runtime.__commonJSMin(((exports, module, this$3) => {
	var __extends = this$3 && this$3.__extends || (function() {
		var extendStatics = function(d, b) {
			extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(d, b) {
				d.__proto__ = b;
			} || function(d, b) {
				for (var p in b) if (b.hasOwnProperty(p)) d[p] = b[p];
			};
			return extendStatics(d, b);
		};
		return function(d, b) {
			extendStatics(d, b);
			function __() {
				this.constructor = d;
			}
			d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
		};
	})();
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.DetailContext = exports.NoopContext = exports.VError = void 0;
	var VError = function(_super) {
		__extends(VError, _super);
		function VError(path, message) {
			var _this = _super.call(this, message) || this;
			_this.path = path;
			Object.setPrototypeOf(_this, VError.prototype);
			return _this;
		}
		return VError;
	}(Error);
	exports.VError = VError;
	exports.NoopContext = function() {
		function NoopContext() {}
		NoopContext.prototype.fail = function(relPath, message, score) {
			return false;
		};
		NoopContext.prototype.unionResolver = function() {
			return this;
		};
		NoopContext.prototype.createContext = function() {
			return this;
		};
		NoopContext.prototype.resolveUnion = function(ur) {};
		return NoopContext;
	}();
	var DetailContext = function() {
		function DetailContext() {
			this._propNames = [""];
			this._messages = [null];
			this._score = 0;
		}
		DetailContext.prototype.fail = function(relPath, message, score) {
			this._propNames.push(relPath);
			this._messages.push(message);
			this._score += score;
			return false;
		};
		DetailContext.prototype.unionResolver = function() {
			return new DetailUnionResolver();
		};
		DetailContext.prototype.resolveUnion = function(unionResolver) {
			var _a, _b;
			var u = unionResolver;
			var best = null;
			for (var _i = 0, _c = u.contexts; _i < _c.length; _i++) {
				var ctx = _c[_i];
				if (!best || ctx._score >= best._score) best = ctx;
			}
			if (best && best._score > 0) {
				(_a = this._propNames).push.apply(_a, best._propNames);
				(_b = this._messages).push.apply(_b, best._messages);
			}
		};
		DetailContext.prototype.getError = function(path) {
			var msgParts = [];
			for (var i = this._propNames.length - 1; i >= 0; i--) {
				var p = this._propNames[i];
				path += typeof p === "number" ? "[" + p + "]" : p ? "." + p : "";
				var m = this._messages[i];
				if (m) msgParts.push(path + " " + m);
			}
			return new VError(path, msgParts.join("; "));
		};
		DetailContext.prototype.getErrorDetail = function(path) {
			var details = [];
			for (var i = this._propNames.length - 1; i >= 0; i--) {
				var p = this._propNames[i];
				path += typeof p === "number" ? "[" + p + "]" : p ? "." + p : "";
				var message = this._messages[i];
				if (message) details.push({
					path,
					message
				});
			}
			var detail = null;
			for (var i = details.length - 1; i >= 0; i--) {
				if (detail) details[i].nested = [detail];
				detail = details[i];
			}
			return detail;
		};
		return DetailContext;
	}();
	exports.DetailContext = DetailContext;
	var DetailUnionResolver = function() {
		function DetailUnionResolver() {
			this.contexts = [];
		}
		DetailUnionResolver.prototype.createContext = function() {
			var ctx = new DetailContext();
			this.contexts.push(ctx);
			return ctx;
		};
		return DetailUnionResolver;
	}();
}));
// node_modules/ts-interface-checker/dist/types.js
var require_types = require_rolldown_runtime.__commonJSMin(((exports, module, this$2) => {
	var __extends = this$2 && this$2.__extends || (function() {
		var extendStatics = function(d, b) {
			extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(d, b) {
				d.__proto__ = b;
			} || function(d, b) {
				for (var p in b) if (b.hasOwnProperty(p)) d[p] = b[p];
			};
			return extendStatics(d, b);
		};
		return function(d, b) {
			extendStatics(d, b);
			function __() {
				this.constructor = d;
			}
			d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
		};
	})();
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.basicTypes = exports.BasicType = exports.TParamList = exports.TParam = exports.param = exports.TFunc = exports.func = exports.TProp = exports.TOptional = exports.opt = exports.TIface = exports.iface = exports.TEnumLiteral = exports.enumlit = exports.TEnumType = exports.enumtype = exports.TIntersection = exports.intersection = exports.TUnion = exports.union = exports.TTuple = exports.tuple = exports.TArray = exports.array = exports.TLiteral = exports.lit = exports.TName = exports.name = exports.TType = void 0;
	var util_1 = require_util();
	var TType = function() {
		function TType() {}
		return TType;
	}();
	exports.TType = TType;
	function parseSpec(typeSpec) {
		return typeof typeSpec === "string" ? name(typeSpec) : typeSpec;
	}
	function getNamedType(suite, name) {
		var ttype = suite[name];
		if (!ttype) throw new Error("Unknown type " + name);
		return ttype;
	}
	function name(value) {
		return new TName(value);
	}
	exports.name = name;
	var TName = function(_super) {
		__extends(TName, _super);
		function TName(name) {
			var _this = _super.call(this) || this;
			_this.name = name;
			_this._failMsg = "is not a " + name;
			return _this;
		}
		TName.prototype.getChecker = function(suite, strict, allowedProps) {
			var _this = this;
			var ttype = getNamedType(suite, this.name);
			var checker = ttype.getChecker(suite, strict, allowedProps);
			if (ttype instanceof BasicType || ttype instanceof TName) return checker;
			return function(value, ctx) {
				return checker(value, ctx) ? true : ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TName;
	}(TType);
	exports.TName = TName;
	function lit(value) {
		return new TLiteral(value);
	}
	exports.lit = lit;
	var TLiteral = function(_super) {
		__extends(TLiteral, _super);
		function TLiteral(value) {
			var _this = _super.call(this) || this;
			_this.value = value;
			_this.name = JSON.stringify(value);
			_this._failMsg = "is not " + _this.name;
			return _this;
		}
		TLiteral.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return value === _this.value ? true : ctx.fail(null, _this._failMsg, -1);
			};
		};
		return TLiteral;
	}(TType);
	exports.TLiteral = TLiteral;
	function array(typeSpec) {
		return new TArray(parseSpec(typeSpec));
	}
	exports.array = array;
	var TArray = function(_super) {
		__extends(TArray, _super);
		function TArray(ttype) {
			var _this = _super.call(this) || this;
			_this.ttype = ttype;
			return _this;
		}
		TArray.prototype.getChecker = function(suite, strict) {
			var itemChecker = this.ttype.getChecker(suite, strict);
			return function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < value.length; i++) if (!itemChecker(value[i], ctx)) return ctx.fail(i, null, 1);
				return true;
			};
		};
		return TArray;
	}(TType);
	exports.TArray = TArray;
	function tuple() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TTuple(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.tuple = tuple;
	var TTuple = function(_super) {
		__extends(TTuple, _super);
		function TTuple(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			return _this;
		}
		TTuple.prototype.getChecker = function(suite, strict) {
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict);
			});
			var checker = function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < itemCheckers.length; i++) if (!itemCheckers[i](value[i], ctx)) return ctx.fail(i, null, 1);
				return true;
			};
			if (!strict) return checker;
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				return value.length <= itemCheckers.length ? true : ctx.fail(itemCheckers.length, "is extraneous", 2);
			};
		};
		return TTuple;
	}(TType);
	exports.TTuple = TTuple;
	function union() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TUnion(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.union = union;
	var TUnion = function(_super) {
		__extends(TUnion, _super);
		function TUnion(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			var names = ttypes.map(function(t) {
				return t instanceof TName || t instanceof TLiteral ? t.name : null;
			}).filter(function(n) {
				return n;
			});
			var otherTypes = ttypes.length - names.length;
			if (names.length) {
				if (otherTypes > 0) names.push(otherTypes + " more");
				_this._failMsg = "is none of " + names.join(", ");
			} else _this._failMsg = "is none of " + otherTypes + " types";
			return _this;
		}
		TUnion.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict);
			});
			return function(value, ctx) {
				var ur = ctx.unionResolver();
				for (var i = 0; i < itemCheckers.length; i++) if (itemCheckers[i](value, ur.createContext())) return true;
				ctx.resolveUnion(ur);
				return ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TUnion;
	}(TType);
	exports.TUnion = TUnion;
	function intersection() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TIntersection(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.intersection = intersection;
	var TIntersection = function(_super) {
		__extends(TIntersection, _super);
		function TIntersection(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			return _this;
		}
		TIntersection.prototype.getChecker = function(suite, strict) {
			var allowedProps = new Set();
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict, allowedProps);
			});
			return function(value, ctx) {
				if (itemCheckers.every(function(checker) {
					return checker(value, ctx);
				})) return true;
				return ctx.fail(null, null, 0);
			};
		};
		return TIntersection;
	}(TType);
	exports.TIntersection = TIntersection;
	function enumtype(values) {
		return new TEnumType(values);
	}
	exports.enumtype = enumtype;
	var TEnumType = function(_super) {
		__extends(TEnumType, _super);
		function TEnumType(members) {
			var _this = _super.call(this) || this;
			_this.members = members;
			_this.validValues = new Set();
			_this._failMsg = "is not a valid enum value";
			_this.validValues = new Set(Object.keys(members).map(function(name) {
				return members[name];
			}));
			return _this;
		}
		TEnumType.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return _this.validValues.has(value) ? true : ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TEnumType;
	}(TType);
	exports.TEnumType = TEnumType;
	function enumlit(name, prop) {
		return new TEnumLiteral(name, prop);
	}
	exports.enumlit = enumlit;
	var TEnumLiteral = function(_super) {
		__extends(TEnumLiteral, _super);
		function TEnumLiteral(enumName, prop) {
			var _this = _super.call(this) || this;
			_this.enumName = enumName;
			_this.prop = prop;
			_this._failMsg = "is not " + enumName + "." + prop;
			return _this;
		}
		TEnumLiteral.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var ttype = getNamedType(suite, this.enumName);
			if (!(ttype instanceof TEnumType)) throw new Error("Type " + this.enumName + " used in enumlit is not an enum type");
			var val = ttype.members[this.prop];
			if (!ttype.members.hasOwnProperty(this.prop)) throw new Error("Unknown value " + this.enumName + "." + this.prop + " used in enumlit");
			return function(value, ctx) {
				return value === val ? true : ctx.fail(null, _this._failMsg, -1);
			};
		};
		return TEnumLiteral;
	}(TType);
	exports.TEnumLiteral = TEnumLiteral;
	function makeIfaceProps(props) {
		return Object.keys(props).map(function(name) {
			return makeIfaceProp(name, props[name]);
		});
	}
	function makeIfaceProp(name, prop) {
		return prop instanceof TOptional ? new TProp(name, prop.ttype, true) : new TProp(name, parseSpec(prop), false);
	}
	function iface(bases, props) {
		return new TIface(bases, makeIfaceProps(props));
	}
	exports.iface = iface;
	var TIface = function(_super) {
		__extends(TIface, _super);
		function TIface(bases, props) {
			var _this = _super.call(this) || this;
			_this.bases = bases;
			_this.props = props;
			_this.propSet = new Set(props.map(function(p) {
				return p.name;
			}));
			return _this;
		}
		TIface.prototype.getChecker = function(suite, strict, allowedProps) {
			var _this = this;
			var baseCheckers = this.bases.map(function(b) {
				return getNamedType(suite, b).getChecker(suite, strict);
			});
			var propCheckers = this.props.map(function(prop) {
				return prop.ttype.getChecker(suite, strict);
			});
			var testCtx = new util_1.NoopContext();
			var isPropRequired = this.props.map(function(prop, i) {
				return !prop.isOpt && !propCheckers[i](void 0, testCtx);
			});
			var checker = function(value, ctx) {
				if (typeof value !== "object" || value === null) return ctx.fail(null, "is not an object", 0);
				for (var i = 0; i < baseCheckers.length; i++) if (!baseCheckers[i](value, ctx)) return false;
				for (var i = 0; i < propCheckers.length; i++) {
					var name_1 = _this.props[i].name;
					var v = value[name_1];
					if (v === void 0) {
						if (isPropRequired[i]) return ctx.fail(name_1, "is missing", 1);
					} else if (!propCheckers[i](v, ctx)) return ctx.fail(name_1, null, 1);
				}
				return true;
			};
			if (!strict) return checker;
			var propSet = this.propSet;
			if (allowedProps) {
				this.propSet.forEach(function(prop) {
					return allowedProps.add(prop);
				});
				propSet = allowedProps;
			}
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				for (var prop in value) if (!propSet.has(prop)) return ctx.fail(prop, "is extraneous", 2);
				return true;
			};
		};
		return TIface;
	}(TType);
	exports.TIface = TIface;
	function opt(typeSpec) {
		return new TOptional(parseSpec(typeSpec));
	}
	exports.opt = opt;
	var TOptional = function(_super) {
		__extends(TOptional, _super);
		function TOptional(ttype) {
			var _this = _super.call(this) || this;
			_this.ttype = ttype;
			return _this;
		}
		TOptional.prototype.getChecker = function(suite, strict) {
			var itemChecker = this.ttype.getChecker(suite, strict);
			return function(value, ctx) {
				return value === void 0 || itemChecker(value, ctx);
			};
		};
		return TOptional;
	}(TType);
	exports.TOptional = TOptional;
	var TProp = function() {
		function TProp(name, ttype, isOpt) {
			this.name = name;
			this.ttype = ttype;
			this.isOpt = isOpt;
		}
		return TProp;
	}();
	exports.TProp = TProp;
	function func(resultSpec) {
		var params = [];
		for (var _i = 1; _i < arguments.length; _i++) params[_i - 1] = arguments[_i];
		return new TFunc(new TParamList(params), parseSpec(resultSpec));
	}
	exports.func = func;
	var TFunc = function(_super) {
		__extends(TFunc, _super);
		function TFunc(paramList, result) {
			var _this = _super.call(this) || this;
			_this.paramList = paramList;
			_this.result = result;
			return _this;
		}
		TFunc.prototype.getChecker = function(suite, strict) {
			return function(value, ctx) {
				return typeof value === "function" ? true : ctx.fail(null, "is not a function", 0);
			};
		};
		return TFunc;
	}(TType);
	exports.TFunc = TFunc;
	function param(name, typeSpec, isOpt) {
		return new TParam(name, parseSpec(typeSpec), Boolean(isOpt));
	}
	exports.param = param;
	var TParam = function() {
		function TParam(name, ttype, isOpt) {
			this.name = name;
			this.ttype = ttype;
			this.isOpt = isOpt;
		}
		return TParam;
	}();
	exports.TParam = TParam;
	var TParamList = function(_super) {
		__extends(TParamList, _super);
		function TParamList(params) {
			var _this = _super.call(this) || this;
			_this.params = params;
			return _this;
		}
		TParamList.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var itemCheckers = this.params.map(function(t) {
				return t.ttype.getChecker(suite, strict);
			});
			var testCtx = new util_1.NoopContext();
			var isParamRequired = this.params.map(function(param, i) {
				return !param.isOpt && !itemCheckers[i](void 0, testCtx);
			});
			var checker = function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < itemCheckers.length; i++) {
					var p = _this.params[i];
					if (value[i] === void 0) {
						if (isParamRequired[i]) return ctx.fail(p.name, "is missing", 1);
					} else if (!itemCheckers[i](value[i], ctx)) return ctx.fail(p.name, null, 1);
				}
				return true;
			};
			if (!strict) return checker;
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				return value.length <= itemCheckers.length ? true : ctx.fail(itemCheckers.length, "is extraneous", 2);
			};
		};
		return TParamList;
	}(TType);
	exports.TParamList = TParamList;
	var BasicType = function(_super) {
		__extends(BasicType, _super);
		function BasicType(validator, message) {
			var _this = _super.call(this) || this;
			_this.validator = validator;
			_this.message = message;
			return _this;
		}
		BasicType.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return _this.validator(value) ? true : ctx.fail(null, _this.message, 0);
			};
		};
		return BasicType;
	}(TType);
	exports.BasicType = BasicType;
	exports.basicTypes = {
		any: new BasicType(function(v) {
			return true;
		}, "is invalid"),
		number: new BasicType(function(v) {
			return typeof v === "number";
		}, "is not a number"),
		object: new BasicType(function(v) {
			return typeof v === "object" && v;
		}, "is not an object"),
		boolean: new BasicType(function(v) {
			return typeof v === "boolean";
		}, "is not a boolean"),
		string: new BasicType(function(v) {
			return typeof v === "string";
		}, "is not a string"),
		symbol: new BasicType(function(v) {
			return typeof v === "symbol";
		}, "is not a symbol"),
		void: new BasicType(function(v) {
			return v == null;
		}, "is not void"),
		undefined: new BasicType(function(v) {
			return v === void 0;
		}, "is not undefined"),
		null: new BasicType(function(v) {
			return v === null;
		}, "is not null"),
		never: new BasicType(function(v) {
			return false;
		}, "is unexpected"),
		Date: new BasicType(getIsNativeChecker("[object Date]"), "is not a Date"),
		RegExp: new BasicType(getIsNativeChecker("[object RegExp]"), "is not a RegExp")
	};
	var nativeToString = Object.prototype.toString;
	function getIsNativeChecker(tag) {
		return function(v) {
			return typeof v === "object" && v && nativeToString.call(v) === tag;
		};
	}
	if (typeof Buffer !== "undefined") exports.basicTypes.Buffer = new BasicType(function(v) {
		return Buffer.isBuffer(v);
	}, "is not a Buffer");
	var _loop_1 = function(array_1) {
		exports.basicTypes[array_1.name] = new BasicType(function(v) {
			return v instanceof array_1;
		}, "is not a " + array_1.name);
	};
	for (var _i = 0, _a = [
		Int8Array,
		Uint8Array,
		Uint8ClampedArray,
		Int16Array,
		Uint16Array,
		Int32Array,
		Uint32Array,
		Float32Array,
		Float64Array,
		ArrayBuffer
	]; _i < _a.length; _i++) _loop_1(_a[_i]);
}));
// node_modules/ts-interface-checker/dist/index.js
var require_dist = require_rolldown_runtime.__commonJSMin(((exports, module, this$1) => {
	var __spreadArrays = this$1 && this$1.__spreadArrays || function() {
		for (var s = 0, i = 0, il = arguments.length; i < il; i++) s += arguments[i].length;
		for (var r = Array(s), k = 0, i = 0; i < il; i++) for (var a = arguments[i], j = 0, jl = a.length; j < jl; j++, k++) r[k] = a[j];
		return r;
	};
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.Checker = exports.createCheckers = void 0;
	var types_1 = require_types();
	var util_1 = require_util();
	var types_2 = require_types();
	Object.defineProperty(exports, "TArray", {
		enumerable: true,
		get: function() {
			return types_2.TArray;
		}
	});
	Object.defineProperty(exports, "TEnumType", {
		enumerable: true,
		get: function() {
			return types_2.TEnumType;
		}
	});
	Object.defineProperty(exports, "TEnumLiteral", {
		enumerable: true,
		get: function() {
			return types_2.TEnumLiteral;
		}
	});
	Object.defineProperty(exports, "TFunc", {
		enumerable: true,
		get: function() {
			return types_2.TFunc;
		}
	});
	Object.defineProperty(exports, "TIface", {
		enumerable: true,
		get: function() {
			return types_2.TIface;
		}
	});
	Object.defineProperty(exports, "TLiteral", {
		enumerable: true,
		get: function() {
			return types_2.TLiteral;
		}
	});
	Object.defineProperty(exports, "TName", {
		enumerable: true,
		get: function() {
			return types_2.TName;
		}
	});
	Object.defineProperty(exports, "TOptional", {
		enumerable: true,
		get: function() {
			return types_2.TOptional;
		}
	});
	Object.defineProperty(exports, "TParam", {
		enumerable: true,
		get: function() {
			return types_2.TParam;
		}
	});
	Object.defineProperty(exports, "TParamList", {
		enumerable: true,
		get: function() {
			return types_2.TParamList;
		}
	});
	Object.defineProperty(exports, "TProp", {
		enumerable: true,
		get: function() {
			return types_2.TProp;
		}
	});
	Object.defineProperty(exports, "TTuple", {
		enumerable: true,
		get: function() {
			return types_2.TTuple;
		}
	});
	Object.defineProperty(exports, "TType", {
		enumerable: true,
		get: function() {
			return types_2.TType;
		}
	});
	Object.defineProperty(exports, "TUnion", {
		enumerable: true,
		get: function() {
			return types_2.TUnion;
		}
	});
	Object.defineProperty(exports, "TIntersection", {
		enumerable: true,
		get: function() {
			return types_2.TIntersection;
		}
	});
	Object.defineProperty(exports, "array", {
		enumerable: true,
		get: function() {
			return types_2.array;
		}
	});
	Object.defineProperty(exports, "enumlit", {
		enumerable: true,
		get: function() {
			return types_2.enumlit;
		}
	});
	Object.defineProperty(exports, "enumtype", {
		enumerable: true,
		get: function() {
			return types_2.enumtype;
		}
	});
	Object.defineProperty(exports, "func", {
		enumerable: true,
		get: function() {
			return types_2.func;
		}
	});
	Object.defineProperty(exports, "iface", {
		enumerable: true,
		get: function() {
			return types_2.iface;
		}
	});
	Object.defineProperty(exports, "lit", {
		enumerable: true,
		get: function() {
			return types_2.lit;
		}
	});
	Object.defineProperty(exports, "name", {
		enumerable: true,
		get: function() {
			return types_2.name;
		}
	});
	Object.defineProperty(exports, "opt", {
		enumerable: true,
		get: function() {
			return types_2.opt;
		}
	});
	Object.defineProperty(exports, "param", {
		enumerable: true,
		get: function() {
			return types_2.param;
		}
	});
	Object.defineProperty(exports, "tuple", {
		enumerable: true,
		get: function() {
			return types_2.tuple;
		}
	});
	Object.defineProperty(exports, "union", {
		enumerable: true,
		get: function() {
			return types_2.union;
		}
	});
	Object.defineProperty(exports, "intersection", {
		enumerable: true,
		get: function() {
			return types_2.intersection;
		}
	});
	Object.defineProperty(exports, "BasicType", {
		enumerable: true,
		get: function() {
			return types_2.BasicType;
		}
	});
	var util_2 = require_util();
	Object.defineProperty(exports, "VError", {
		enumerable: true,
		get: function() {
			return util_2.VError;
		}
	});
	function createCheckers() {
		var typeSuite = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSuite[_i] = arguments[_i];
		var fullSuite = Object.assign.apply(Object, __spreadArrays([{}, types_1.basicTypes], typeSuite));
		var checkers = {};
		for (var _a = 0, typeSuite_1 = typeSuite; _a < typeSuite_1.length; _a++) {
			var suite_1 = typeSuite_1[_a];
			for (var _b = 0, _c = Object.keys(suite_1); _b < _c.length; _b++) {
				var name = _c[_b];
				checkers[name] = new Checker(fullSuite, suite_1[name]);
			}
		}
		return checkers;
	}
	exports.createCheckers = createCheckers;
	var Checker = function() {
		function Checker(suite, ttype, _path) {
			if (_path === void 0) _path = "value";
			this.suite = suite;
			this.ttype = ttype;
			this._path = _path;
			this.props = new Map();
			if (ttype instanceof types_1.TIface) for (var _i = 0, _a = ttype.props; _i < _a.length; _i++) {
				var p = _a[_i];
				this.props.set(p.name, p.ttype);
			}
			this.checkerPlain = this.ttype.getChecker(suite, false);
			this.checkerStrict = this.ttype.getChecker(suite, true);
		}
		Checker.prototype.setReportedPath = function(path) {
			this._path = path;
		};
		Checker.prototype.check = function(value) {
			return this._doCheck(this.checkerPlain, value);
		};
		Checker.prototype.test = function(value) {
			return this.checkerPlain(value, new util_1.NoopContext());
		};
		Checker.prototype.validate = function(value) {
			return this._doValidate(this.checkerPlain, value);
		};
		Checker.prototype.strictCheck = function(value) {
			return this._doCheck(this.checkerStrict, value);
		};
		Checker.prototype.strictTest = function(value) {
			return this.checkerStrict(value, new util_1.NoopContext());
		};
		Checker.prototype.strictValidate = function(value) {
			return this._doValidate(this.checkerStrict, value);
		};
		Checker.prototype.getProp = function(prop) {
			var ttype = this.props.get(prop);
			if (!ttype) throw new Error("Type has no property " + prop);
			return new Checker(this.suite, ttype, this._path + "." + prop);
		};
		Checker.prototype.methodArgs = function(methodName) {
			var tfunc = this._getMethod(methodName);
			return new Checker(this.suite, tfunc.paramList);
		};
		Checker.prototype.methodResult = function(methodName) {
			var tfunc = this._getMethod(methodName);
			return new Checker(this.suite, tfunc.result);
		};
		Checker.prototype.getArgs = function() {
			if (!(this.ttype instanceof types_1.TFunc)) throw new Error("getArgs() applied to non-function");
			return new Checker(this.suite, this.ttype.paramList);
		};
		Checker.prototype.getResult = function() {
			if (!(this.ttype instanceof types_1.TFunc)) throw new Error("getResult() applied to non-function");
			return new Checker(this.suite, this.ttype.result);
		};
		Checker.prototype.getType = function() {
			return this.ttype;
		};
		Checker.prototype._doCheck = function(checkerFunc, value) {
			if (!checkerFunc(value, new util_1.NoopContext())) {
				var detailCtx = new util_1.DetailContext();
				checkerFunc(value, detailCtx);
				throw detailCtx.getError(this._path);
			}
		};
		Checker.prototype._doValidate = function(checkerFunc, value) {
			if (checkerFunc(value, new util_1.NoopContext())) return null;
			var detailCtx = new util_1.DetailContext();
			checkerFunc(value, detailCtx);
			return detailCtx.getErrorDetail(this._path);
		};
		Checker.prototype._getMethod = function(methodName) {
			var ttype = this.props.get(methodName);
			if (!ttype) throw new Error("Type has no property " + methodName);
			if (!(ttype instanceof types_1.TFunc)) throw new Error("Property " + methodName + " is not a method");
			return ttype;
		};
		return Checker;
	}();
	exports.Checker = Checker;
}));
// node_modules/sucrase/dist/esm/Options-gen-types.js
var import_dist = require_rolldown_runtime.__toESM(require_dist());
const exportedTypeSuite = {
	Transform: import_dist.union(import_dist.lit("jsx"), import_dist.lit("typescript"), import_dist.lit("flow"), import_dist.lit("imports"), import_dist.lit("react-hot-loader"), import_dist.lit("jest")),
	SourceMapOptions: import_dist.iface([], { compiledFilename: "string" }),
	Options: import_dist.iface([], {
		transforms: import_dist.array("Transform"),
		disableESTransforms: import_dist.opt("boolean"),
		jsxRuntime: import_dist.opt(import_dist.union(import_dist.lit("classic"), import_dist.lit("automatic"), import_dist.lit("preserve"))),
		production: import_dist.opt("boolean"),
		jsxImportSource: import_dist.opt("string"),
		jsxPragma: import_dist.opt("string"),
		jsxFragmentPragma: import_dist.opt("string"),
		keepUnusedImports: import_dist.opt("boolean"),
		preserveDynamicImport: import_dist.opt("boolean"),
		injectCreateRequireForImportRequire: import_dist.opt("boolean"),
		enableLegacyTypeScriptModuleInterop: import_dist.opt("boolean"),
		enableLegacyBabel5ModuleInterop: import_dist.opt("boolean"),
		sourceMapOptions: import_dist.opt("SourceMapOptions"),
		filePath: import_dist.opt("string")
	})
};
// node_modules/sucrase/dist/esm/Options.js
const { Options: OptionsChecker } = (0, import_dist.createCheckers)(exportedTypeSuite);
function validateOptions(options) {
	OptionsChecker.strictCheck(options);
}
// node_modules/sucrase/dist/esm/parser/traverser/lval.js
function parseSpread() {
	next();
	parseMaybeAssign(false);
}
function parseRest(isBlockScope) {
	next();
	parseBindingAtom(isBlockScope);
}
function parseBindingIdentifier(isBlockScope) {
	parseIdentifier();
	markPriorBindingIdentifier(isBlockScope);
}
function parseImportedIdentifier() {
	parseIdentifier();
	state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
}
function markPriorBindingIdentifier(isBlockScope) {
	let identifierRole;
	if (state.scopeDepth === 0) identifierRole = IdentifierRole.TopLevelDeclaration;
	else if (isBlockScope) identifierRole = IdentifierRole.BlockScopedDeclaration;
	else identifierRole = IdentifierRole.FunctionScopedDeclaration;
	state.tokens[state.tokens.length - 1].identifierRole = identifierRole;
}
function parseBindingAtom(isBlockScope) {
	switch (state.type) {
		case TokenType._this: {
			const oldIsType = pushTypeContext(0);
			next();
			popTypeContext(oldIsType);
			return;
		}
		case TokenType._yield:
		case TokenType.name:
			state.type = TokenType.name;
			parseBindingIdentifier(isBlockScope);
			return;
		case TokenType.bracketL:
			next();
			parseBindingList(TokenType.bracketR, isBlockScope, true);
			return;
		case TokenType.braceL:
			parseObj(true, isBlockScope);
			return;
		default: unexpected();
	}
}
function parseBindingList(close, isBlockScope, allowEmpty = false, allowModifiers = false, contextId = 0) {
	let first = true;
	let hasRemovedComma = false;
	const firstItemTokenIndex = state.tokens.length;
	while (!eat(close) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			state.tokens[state.tokens.length - 1].contextId = contextId;
			if (!hasRemovedComma && state.tokens[firstItemTokenIndex].isType) {
				state.tokens[state.tokens.length - 1].isType = true;
				hasRemovedComma = true;
			}
		}
		if (allowEmpty && match(TokenType.comma)) {} else if (eat(close)) break;
		else if (match(TokenType.ellipsis)) {
			parseRest(isBlockScope);
			parseAssignableListItemTypes();
			eat(TokenType.comma);
			expect(close);
			break;
		} else parseAssignableListItem(allowModifiers, isBlockScope);
	}
}
function parseAssignableListItem(allowModifiers, isBlockScope) {
	if (allowModifiers) tsParseModifiers([
		ContextualKeyword._public,
		ContextualKeyword._protected,
		ContextualKeyword._private,
		ContextualKeyword._readonly,
		ContextualKeyword._override
	]);
	parseMaybeDefault(isBlockScope);
	parseAssignableListItemTypes();
	parseMaybeDefault(isBlockScope, true);
}
function parseAssignableListItemTypes() {
	if (isFlowEnabled) flowParseAssignableListItemTypes();
	else if (isTypeScriptEnabled) tsParseAssignableListItemTypes();
}
function parseMaybeDefault(isBlockScope, leftAlreadyParsed = false) {
	if (!leftAlreadyParsed) parseBindingAtom(isBlockScope);
	if (!eat(TokenType.eq)) return;
	const eqIndex = state.tokens.length - 1;
	parseMaybeAssign();
	state.tokens[eqIndex].rhsEndIndex = state.tokens.length;
}
// node_modules/sucrase/dist/esm/parser/plugins/typescript.js
function tsIsIdentifier() {
	return match(TokenType.name);
}
function isLiteralPropertyName() {
	return match(TokenType.name) || Boolean(state.type & TokenType.IS_KEYWORD) || match(TokenType.string) || match(TokenType.num) || match(TokenType.bigint) || match(TokenType.decimal);
}
function tsNextTokenCanFollowModifier() {
	const snapshot = state.snapshot();
	next();
	if ((match(TokenType.bracketL) || match(TokenType.braceL) || match(TokenType.star) || match(TokenType.ellipsis) || match(TokenType.hash) || isLiteralPropertyName()) && !hasPrecedingLineBreak()) return true;
	else {
		state.restoreFromSnapshot(snapshot);
		return false;
	}
}
function tsParseModifiers(allowedModifiers) {
	while (true) if (tsParseModifier(allowedModifiers) === null) break;
}
function tsParseModifier(allowedModifiers) {
	if (!match(TokenType.name)) return null;
	const modifier = state.contextualKeyword;
	if (allowedModifiers.indexOf(modifier) !== -1 && tsNextTokenCanFollowModifier()) {
		switch (modifier) {
			case ContextualKeyword._readonly:
				state.tokens[state.tokens.length - 1].type = TokenType._readonly;
				break;
			case ContextualKeyword._abstract:
				state.tokens[state.tokens.length - 1].type = TokenType._abstract;
				break;
			case ContextualKeyword._static:
				state.tokens[state.tokens.length - 1].type = TokenType._static;
				break;
			case ContextualKeyword._public:
				state.tokens[state.tokens.length - 1].type = TokenType._public;
				break;
			case ContextualKeyword._private:
				state.tokens[state.tokens.length - 1].type = TokenType._private;
				break;
			case ContextualKeyword._protected:
				state.tokens[state.tokens.length - 1].type = TokenType._protected;
				break;
			case ContextualKeyword._override:
				state.tokens[state.tokens.length - 1].type = TokenType._override;
				break;
			case ContextualKeyword._declare: state.tokens[state.tokens.length - 1].type = TokenType._declare;
		}
		return modifier;
	}
	return null;
}
function tsParseEntityName() {
	parseIdentifier();
	while (eat(TokenType.dot)) parseIdentifier();
}
function tsParseTypeReference() {
	tsParseEntityName();
	if (!hasPrecedingLineBreak() && match(TokenType.lessThan)) tsParseTypeArguments();
}
function tsParseThisTypePredicate() {
	next();
	tsParseTypeAnnotation();
}
function tsParseThisTypeNode() {
	next();
}
function tsParseTypeQuery() {
	expect(TokenType._typeof);
	if (match(TokenType._import)) tsParseImportType();
	else tsParseEntityName();
	if (!hasPrecedingLineBreak() && match(TokenType.lessThan)) tsParseTypeArguments();
}
function tsParseImportType() {
	expect(TokenType._import);
	expect(TokenType.parenL);
	expect(TokenType.string);
	expect(TokenType.parenR);
	if (eat(TokenType.dot)) tsParseEntityName();
	if (match(TokenType.lessThan)) tsParseTypeArguments();
}
function tsParseTypeParameter() {
	eat(TokenType._const);
	const hadIn = eat(TokenType._in);
	const hadOut = eatContextual(ContextualKeyword._out);
	eat(TokenType._const);
	if ((hadIn || hadOut) && !match(TokenType.name)) state.tokens[state.tokens.length - 1].type = TokenType.name;
	else parseIdentifier();
	if (eat(TokenType._extends)) tsParseType();
	if (eat(TokenType.eq)) tsParseType();
}
function tsTryParseTypeParameters() {
	if (match(TokenType.lessThan)) tsParseTypeParameters();
}
function tsParseTypeParameters() {
	const oldIsType = pushTypeContext(0);
	if (match(TokenType.lessThan) || match(TokenType.typeParameterStart)) next();
	else unexpected();
	while (!eat(TokenType.greaterThan) && !state.error) {
		tsParseTypeParameter();
		eat(TokenType.comma);
	}
	popTypeContext(oldIsType);
}
function tsFillSignature(returnToken) {
	const returnTokenRequired = returnToken === TokenType.arrow;
	tsTryParseTypeParameters();
	expect(TokenType.parenL);
	state.scopeDepth++;
	tsParseBindingListForSignature(false);
	state.scopeDepth--;
	if (returnTokenRequired) tsParseTypeOrTypePredicateAnnotation(returnToken);
	else if (match(returnToken)) tsParseTypeOrTypePredicateAnnotation(returnToken);
}
function tsParseBindingListForSignature(isBlockScope) {
	parseBindingList(TokenType.parenR, isBlockScope);
}
function tsParseTypeMemberSemicolon() {
	if (!eat(TokenType.comma)) semicolon$1();
}
function tsParseSignatureMember() {
	tsFillSignature(TokenType.colon);
	tsParseTypeMemberSemicolon();
}
function tsIsUnambiguouslyIndexSignature() {
	const snapshot = state.snapshot();
	next();
	const isIndexSignature = eat(TokenType.name) && match(TokenType.colon);
	state.restoreFromSnapshot(snapshot);
	return isIndexSignature;
}
function tsTryParseIndexSignature() {
	if (!(match(TokenType.bracketL) && tsIsUnambiguouslyIndexSignature())) return false;
	const oldIsType = pushTypeContext(0);
	expect(TokenType.bracketL);
	parseIdentifier();
	tsParseTypeAnnotation();
	expect(TokenType.bracketR);
	tsTryParseTypeAnnotation();
	tsParseTypeMemberSemicolon();
	popTypeContext(oldIsType);
	return true;
}
function tsParsePropertyOrMethodSignature(isReadonly) {
	eat(TokenType.question);
	if (!isReadonly && (match(TokenType.parenL) || match(TokenType.lessThan))) {
		tsFillSignature(TokenType.colon);
		tsParseTypeMemberSemicolon();
	} else {
		tsTryParseTypeAnnotation();
		tsParseTypeMemberSemicolon();
	}
}
function tsParseTypeMember() {
	if (match(TokenType.parenL) || match(TokenType.lessThan)) {
		tsParseSignatureMember();
		return;
	}
	if (match(TokenType._new)) {
		next();
		if (match(TokenType.parenL) || match(TokenType.lessThan)) tsParseSignatureMember();
		else tsParsePropertyOrMethodSignature(false);
		return;
	}
	const readonly = !!tsParseModifier([ContextualKeyword._readonly]);
	if (tsTryParseIndexSignature()) return;
	(isContextual(ContextualKeyword._get) || isContextual(ContextualKeyword._set)) && tsNextTokenCanFollowModifier();
	parsePropertyName(-1);
	tsParsePropertyOrMethodSignature(readonly);
}
function tsParseTypeLiteral() {
	tsParseObjectTypeMembers();
}
function tsParseObjectTypeMembers() {
	expect(TokenType.braceL);
	while (!eat(TokenType.braceR) && !state.error) tsParseTypeMember();
}
function tsLookaheadIsStartOfMappedType() {
	const snapshot = state.snapshot();
	const isStartOfMappedType = tsIsStartOfMappedType();
	state.restoreFromSnapshot(snapshot);
	return isStartOfMappedType;
}
function tsIsStartOfMappedType() {
	next();
	if (eat(TokenType.plus) || eat(TokenType.minus)) return isContextual(ContextualKeyword._readonly);
	if (isContextual(ContextualKeyword._readonly)) next();
	if (!match(TokenType.bracketL)) return false;
	next();
	if (!tsIsIdentifier()) return false;
	next();
	return match(TokenType._in);
}
function tsParseMappedTypeParameter() {
	parseIdentifier();
	expect(TokenType._in);
	tsParseType();
}
function tsParseMappedType() {
	expect(TokenType.braceL);
	if (match(TokenType.plus) || match(TokenType.minus)) {
		next();
		expectContextual(ContextualKeyword._readonly);
	} else eatContextual(ContextualKeyword._readonly);
	expect(TokenType.bracketL);
	tsParseMappedTypeParameter();
	if (eatContextual(ContextualKeyword._as)) tsParseType();
	expect(TokenType.bracketR);
	if (match(TokenType.plus) || match(TokenType.minus)) {
		next();
		expect(TokenType.question);
	} else eat(TokenType.question);
	tsTryParseType();
	semicolon$1();
	expect(TokenType.braceR);
}
function tsParseTupleType() {
	expect(TokenType.bracketL);
	while (!eat(TokenType.bracketR) && !state.error) {
		tsParseTupleElementType();
		eat(TokenType.comma);
	}
}
function tsParseTupleElementType() {
	if (eat(TokenType.ellipsis)) tsParseType();
	else {
		tsParseType();
		eat(TokenType.question);
	}
	if (eat(TokenType.colon)) tsParseType();
}
function tsParseParenthesizedType() {
	expect(TokenType.parenL);
	tsParseType();
	expect(TokenType.parenR);
}
function tsParseTemplateLiteralType() {
	nextTemplateToken();
	nextTemplateToken();
	while (!match(TokenType.backQuote) && !state.error) {
		expect(TokenType.dollarBraceL);
		tsParseType();
		nextTemplateToken();
		nextTemplateToken();
	}
	next();
}
var FunctionType;
(function(FunctionType) {
	const TSFunctionType = 0;
	FunctionType[FunctionType["TSFunctionType"] = TSFunctionType] = "TSFunctionType";
	const TSConstructorType = 1;
	FunctionType[FunctionType["TSConstructorType"] = TSConstructorType] = "TSConstructorType";
	const TSAbstractConstructorType = 2;
	FunctionType[FunctionType["TSAbstractConstructorType"] = TSAbstractConstructorType] = "TSAbstractConstructorType";
})(FunctionType || (FunctionType = {}));
function tsParseFunctionOrConstructorType(type) {
	if (type === FunctionType.TSAbstractConstructorType) expectContextual(ContextualKeyword._abstract);
	if (type === FunctionType.TSConstructorType || type === FunctionType.TSAbstractConstructorType) expect(TokenType._new);
	const oldInDisallowConditionalTypesContext = state.inDisallowConditionalTypesContext;
	state.inDisallowConditionalTypesContext = false;
	tsFillSignature(TokenType.arrow);
	state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
}
function tsParseNonArrayType() {
	switch (state.type) {
		case TokenType.name:
			tsParseTypeReference();
			return;
		case TokenType._void:
		case TokenType._null:
			next();
			return;
		case TokenType.string:
		case TokenType.num:
		case TokenType.bigint:
		case TokenType.decimal:
		case TokenType._true:
		case TokenType._false:
			parseLiteral();
			return;
		case TokenType.minus:
			next();
			parseLiteral();
			return;
		case TokenType._this:
			tsParseThisTypeNode();
			if (isContextual(ContextualKeyword._is) && !hasPrecedingLineBreak()) tsParseThisTypePredicate();
			return;
		case TokenType._typeof:
			tsParseTypeQuery();
			return;
		case TokenType._import:
			tsParseImportType();
			return;
		case TokenType.braceL:
			if (tsLookaheadIsStartOfMappedType()) tsParseMappedType();
			else tsParseTypeLiteral();
			return;
		case TokenType.bracketL:
			tsParseTupleType();
			return;
		case TokenType.parenL:
			tsParseParenthesizedType();
			return;
		case TokenType.backQuote:
			tsParseTemplateLiteralType();
			return;
		default: if (state.type & TokenType.IS_KEYWORD) {
			next();
			state.tokens[state.tokens.length - 1].type = TokenType.name;
			return;
		}
	}
	unexpected();
}
function tsParseArrayTypeOrHigher() {
	tsParseNonArrayType();
	while (!hasPrecedingLineBreak() && eat(TokenType.bracketL)) if (!eat(TokenType.bracketR)) {
		tsParseType();
		expect(TokenType.bracketR);
	}
}
function tsParseInferType() {
	expectContextual(ContextualKeyword._infer);
	parseIdentifier();
	if (match(TokenType._extends)) {
		const snapshot = state.snapshot();
		expect(TokenType._extends);
		const oldInDisallowConditionalTypesContext = state.inDisallowConditionalTypesContext;
		state.inDisallowConditionalTypesContext = true;
		tsParseType();
		state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
		if (state.error || !state.inDisallowConditionalTypesContext && match(TokenType.question)) state.restoreFromSnapshot(snapshot);
	}
}
function tsParseTypeOperatorOrHigher() {
	if (isContextual(ContextualKeyword._keyof) || isContextual(ContextualKeyword._unique) || isContextual(ContextualKeyword._readonly)) {
		next();
		tsParseTypeOperatorOrHigher();
	} else if (isContextual(ContextualKeyword._infer)) tsParseInferType();
	else {
		const oldInDisallowConditionalTypesContext = state.inDisallowConditionalTypesContext;
		state.inDisallowConditionalTypesContext = false;
		tsParseArrayTypeOrHigher();
		state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
	}
}
function tsParseIntersectionTypeOrHigher() {
	eat(TokenType.bitwiseAND);
	tsParseTypeOperatorOrHigher();
	if (match(TokenType.bitwiseAND)) while (eat(TokenType.bitwiseAND)) tsParseTypeOperatorOrHigher();
}
function tsParseUnionTypeOrHigher() {
	eat(TokenType.bitwiseOR);
	tsParseIntersectionTypeOrHigher();
	if (match(TokenType.bitwiseOR)) while (eat(TokenType.bitwiseOR)) tsParseIntersectionTypeOrHigher();
}
function tsIsStartOfFunctionType() {
	if (match(TokenType.lessThan)) return true;
	return match(TokenType.parenL) && tsLookaheadIsUnambiguouslyStartOfFunctionType();
}
function tsSkipParameterStart() {
	if (match(TokenType.name) || match(TokenType._this)) {
		next();
		return true;
	}
	if (match(TokenType.braceL) || match(TokenType.bracketL)) {
		let depth = 1;
		next();
		while (depth > 0 && !state.error) {
			if (match(TokenType.braceL) || match(TokenType.bracketL)) depth++;
			else if (match(TokenType.braceR) || match(TokenType.bracketR)) depth--;
			next();
		}
		return true;
	}
	return false;
}
function tsLookaheadIsUnambiguouslyStartOfFunctionType() {
	const snapshot = state.snapshot();
	const isUnambiguouslyStartOfFunctionType = tsIsUnambiguouslyStartOfFunctionType();
	state.restoreFromSnapshot(snapshot);
	return isUnambiguouslyStartOfFunctionType;
}
function tsIsUnambiguouslyStartOfFunctionType() {
	next();
	if (match(TokenType.parenR) || match(TokenType.ellipsis)) return true;
	if (tsSkipParameterStart()) {
		if (match(TokenType.colon) || match(TokenType.comma) || match(TokenType.question) || match(TokenType.eq)) return true;
		if (match(TokenType.parenR)) {
			next();
			if (match(TokenType.arrow)) return true;
		}
	}
	return false;
}
function tsParseTypeOrTypePredicateAnnotation(returnToken) {
	const oldIsType = pushTypeContext(0);
	expect(returnToken);
	if (!tsParseTypePredicateOrAssertsPrefix()) tsParseType();
	popTypeContext(oldIsType);
}
function tsTryParseTypeOrTypePredicateAnnotation() {
	if (match(TokenType.colon)) tsParseTypeOrTypePredicateAnnotation(TokenType.colon);
}
function tsTryParseTypeAnnotation() {
	if (match(TokenType.colon)) tsParseTypeAnnotation();
}
function tsTryParseType() {
	if (eat(TokenType.colon)) tsParseType();
}
function tsParseTypePredicateOrAssertsPrefix() {
	const snapshot = state.snapshot();
	if (isContextual(ContextualKeyword._asserts)) {
		next();
		if (eatContextual(ContextualKeyword._is)) {
			tsParseType();
			return true;
		} else if (tsIsIdentifier() || match(TokenType._this)) {
			next();
			if (eatContextual(ContextualKeyword._is)) tsParseType();
			return true;
		} else {
			state.restoreFromSnapshot(snapshot);
			return false;
		}
	} else if (tsIsIdentifier() || match(TokenType._this)) {
		next();
		if (isContextual(ContextualKeyword._is) && !hasPrecedingLineBreak()) {
			next();
			tsParseType();
			return true;
		} else {
			state.restoreFromSnapshot(snapshot);
			return false;
		}
	}
	return false;
}
function tsParseTypeAnnotation() {
	const oldIsType = pushTypeContext(0);
	expect(TokenType.colon);
	tsParseType();
	popTypeContext(oldIsType);
}
function tsParseType() {
	tsParseNonConditionalType();
	if (state.inDisallowConditionalTypesContext || hasPrecedingLineBreak() || !eat(TokenType._extends)) return;
	const oldInDisallowConditionalTypesContext = state.inDisallowConditionalTypesContext;
	state.inDisallowConditionalTypesContext = true;
	tsParseNonConditionalType();
	state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
	expect(TokenType.question);
	tsParseType();
	expect(TokenType.colon);
	tsParseType();
}
function isAbstractConstructorSignature() {
	return isContextual(ContextualKeyword._abstract) && lookaheadType() === TokenType._new;
}
function tsParseNonConditionalType() {
	if (tsIsStartOfFunctionType()) {
		tsParseFunctionOrConstructorType(FunctionType.TSFunctionType);
		return;
	}
	if (match(TokenType._new)) {
		tsParseFunctionOrConstructorType(FunctionType.TSConstructorType);
		return;
	} else if (isAbstractConstructorSignature()) {
		tsParseFunctionOrConstructorType(FunctionType.TSAbstractConstructorType);
		return;
	}
	tsParseUnionTypeOrHigher();
}
function tsParseTypeAssertion() {
	const oldIsType = pushTypeContext(1);
	tsParseType();
	expect(TokenType.greaterThan);
	popTypeContext(oldIsType);
	parseMaybeUnary();
}
function tsTryParseJSXTypeArgument() {
	if (eat(TokenType.jsxTagStart)) {
		state.tokens[state.tokens.length - 1].type = TokenType.typeParameterStart;
		const oldIsType = pushTypeContext(1);
		while (!match(TokenType.greaterThan) && !state.error) {
			tsParseType();
			eat(TokenType.comma);
		}
		nextJSXTagToken();
		popTypeContext(oldIsType);
	}
}
function tsParseHeritageClause() {
	while (!match(TokenType.braceL) && !state.error) {
		tsParseExpressionWithTypeArguments();
		eat(TokenType.comma);
	}
}
function tsParseExpressionWithTypeArguments() {
	tsParseEntityName();
	if (match(TokenType.lessThan)) tsParseTypeArguments();
}
function tsParseInterfaceDeclaration() {
	parseBindingIdentifier(false);
	tsTryParseTypeParameters();
	if (eat(TokenType._extends)) tsParseHeritageClause();
	tsParseObjectTypeMembers();
}
function tsParseTypeAliasDeclaration() {
	parseBindingIdentifier(false);
	tsTryParseTypeParameters();
	expect(TokenType.eq);
	tsParseType();
	semicolon$1();
}
function tsParseEnumMember() {
	if (match(TokenType.string)) parseLiteral();
	else parseIdentifier();
	if (eat(TokenType.eq)) {
		const eqIndex = state.tokens.length - 1;
		parseMaybeAssign();
		state.tokens[eqIndex].rhsEndIndex = state.tokens.length;
	}
}
function tsParseEnumDeclaration() {
	parseBindingIdentifier(false);
	expect(TokenType.braceL);
	while (!eat(TokenType.braceR) && !state.error) {
		tsParseEnumMember();
		eat(TokenType.comma);
	}
}
function tsParseModuleBlock() {
	expect(TokenType.braceL);
	parseBlockBody(TokenType.braceR);
}
function tsParseModuleOrNamespaceDeclaration() {
	parseBindingIdentifier(false);
	if (eat(TokenType.dot)) tsParseModuleOrNamespaceDeclaration();
	else tsParseModuleBlock();
}
function tsParseAmbientExternalModuleDeclaration() {
	if (isContextual(ContextualKeyword._global)) parseIdentifier();
	else if (match(TokenType.string)) parseExprAtom();
	else unexpected();
	if (match(TokenType.braceL)) tsParseModuleBlock();
	else semicolon$1();
}
function tsParseImportEqualsDeclaration() {
	parseImportedIdentifier();
	expect(TokenType.eq);
	tsParseModuleReference();
	semicolon$1();
}
function tsIsExternalModuleReference() {
	return isContextual(ContextualKeyword._require) && lookaheadType() === TokenType.parenL;
}
function tsParseModuleReference() {
	if (tsIsExternalModuleReference()) tsParseExternalModuleReference();
	else tsParseEntityName();
}
function tsParseExternalModuleReference() {
	expectContextual(ContextualKeyword._require);
	expect(TokenType.parenL);
	if (!match(TokenType.string)) unexpected();
	parseLiteral();
	expect(TokenType.parenR);
}
function tsTryParseDeclare() {
	if (isLineTerminator()) return false;
	switch (state.type) {
		case TokenType._function: {
			const oldIsType = pushTypeContext(1);
			next();
			parseFunction(state.start, true);
			popTypeContext(oldIsType);
			return true;
		}
		case TokenType._class: {
			const oldIsType = pushTypeContext(1);
			parseClass(true, false);
			popTypeContext(oldIsType);
			return true;
		}
		case TokenType._const: if (match(TokenType._const) && isLookaheadContextual(ContextualKeyword._enum)) {
			const oldIsType = pushTypeContext(1);
			expect(TokenType._const);
			expectContextual(ContextualKeyword._enum);
			state.tokens[state.tokens.length - 1].type = TokenType._enum;
			tsParseEnumDeclaration();
			popTypeContext(oldIsType);
			return true;
		}
		case TokenType._var:
		case TokenType._let: {
			const oldIsType = pushTypeContext(1);
			parseVarStatement(state.type !== TokenType._var);
			popTypeContext(oldIsType);
			return true;
		}
		case TokenType.name: {
			const oldIsType = pushTypeContext(1);
			const contextualKeyword = state.contextualKeyword;
			let matched = false;
			if (contextualKeyword === ContextualKeyword._global) {
				tsParseAmbientExternalModuleDeclaration();
				matched = true;
			} else matched = tsParseDeclaration(contextualKeyword, true);
			popTypeContext(oldIsType);
			return matched;
		}
		default: return false;
	}
}
function tsTryParseExportDeclaration() {
	return tsParseDeclaration(state.contextualKeyword, true);
}
function tsParseExpressionStatement(contextualKeyword) {
	switch (contextualKeyword) {
		case ContextualKeyword._declare: {
			const declareTokenIndex = state.tokens.length - 1;
			if (tsTryParseDeclare()) {
				state.tokens[declareTokenIndex].type = TokenType._declare;
				return true;
			}
			break;
		}
		case ContextualKeyword._global:
			if (match(TokenType.braceL)) {
				tsParseModuleBlock();
				return true;
			}
			break;
		default: return tsParseDeclaration(contextualKeyword, false);
	}
	return false;
}
function tsParseDeclaration(contextualKeyword, isBeforeToken) {
	switch (contextualKeyword) {
		case ContextualKeyword._abstract:
			if (tsCheckLineTerminator(isBeforeToken) && match(TokenType._class)) {
				state.tokens[state.tokens.length - 1].type = TokenType._abstract;
				parseClass(true, false);
				return true;
			}
			break;
		case ContextualKeyword._enum:
			if (tsCheckLineTerminator(isBeforeToken) && match(TokenType.name)) {
				state.tokens[state.tokens.length - 1].type = TokenType._enum;
				tsParseEnumDeclaration();
				return true;
			}
			break;
		case ContextualKeyword._interface:
			if (tsCheckLineTerminator(isBeforeToken) && match(TokenType.name)) {
				const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
				tsParseInterfaceDeclaration();
				popTypeContext(oldIsType);
				return true;
			}
			break;
		case ContextualKeyword._module:
			if (tsCheckLineTerminator(isBeforeToken)) {
				if (match(TokenType.string)) {
					const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
					tsParseAmbientExternalModuleDeclaration();
					popTypeContext(oldIsType);
					return true;
				} else if (match(TokenType.name)) {
					const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
					tsParseModuleOrNamespaceDeclaration();
					popTypeContext(oldIsType);
					return true;
				}
			}
			break;
		case ContextualKeyword._namespace:
			if (tsCheckLineTerminator(isBeforeToken) && match(TokenType.name)) {
				const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
				tsParseModuleOrNamespaceDeclaration();
				popTypeContext(oldIsType);
				return true;
			}
			break;
		case ContextualKeyword._type: if (tsCheckLineTerminator(isBeforeToken) && match(TokenType.name)) {
			const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
			tsParseTypeAliasDeclaration();
			popTypeContext(oldIsType);
			return true;
		}
	}
	return false;
}
function tsCheckLineTerminator(isBeforeToken) {
	if (isBeforeToken) {
		next();
		return true;
	} else return !isLineTerminator();
}
function tsTryParseGenericAsyncArrowFunction() {
	const snapshot = state.snapshot();
	tsParseTypeParameters();
	parseFunctionParams();
	tsTryParseTypeOrTypePredicateAnnotation();
	expect(TokenType.arrow);
	if (state.error) {
		state.restoreFromSnapshot(snapshot);
		return false;
	}
	parseFunctionBody(true);
	return true;
}
function tsParseTypeArgumentsWithPossibleBitshift() {
	if (state.type === TokenType.bitShiftL) {
		state.pos -= 1;
		finishToken(TokenType.lessThan);
	}
	tsParseTypeArguments();
}
function tsParseTypeArguments() {
	const oldIsType = pushTypeContext(0);
	expect(TokenType.lessThan);
	while (!match(TokenType.greaterThan) && !state.error) {
		tsParseType();
		eat(TokenType.comma);
	}
	if (!oldIsType) {
		popTypeContext(oldIsType);
		rescan_gt();
		expect(TokenType.greaterThan);
		state.tokens[state.tokens.length - 1].isType = true;
	} else {
		expect(TokenType.greaterThan);
		popTypeContext(oldIsType);
	}
}
function tsIsDeclarationStart() {
	if (match(TokenType.name)) switch (state.contextualKeyword) {
		case ContextualKeyword._abstract:
		case ContextualKeyword._declare:
		case ContextualKeyword._enum:
		case ContextualKeyword._interface:
		case ContextualKeyword._module:
		case ContextualKeyword._namespace:
		case ContextualKeyword._type: return true;
	}
	return false;
}
function tsParseFunctionBodyAndFinish(functionStart, funcContextId) {
	if (match(TokenType.colon)) tsParseTypeOrTypePredicateAnnotation(TokenType.colon);
	if (!match(TokenType.braceL) && isLineTerminator()) {
		let i = state.tokens.length - 1;
		while (i >= 0 && (state.tokens[i].start >= functionStart || state.tokens[i].type === TokenType._default || state.tokens[i].type === TokenType._export)) {
			state.tokens[i].isType = true;
			i--;
		}
		return;
	}
	parseFunctionBody(false, funcContextId);
}
function tsParseSubscript(startTokenIndex, noCalls, stopState) {
	if (!hasPrecedingLineBreak() && eat(TokenType.bang)) {
		state.tokens[state.tokens.length - 1].type = TokenType.nonNullAssertion;
		return;
	}
	if (match(TokenType.lessThan) || match(TokenType.bitShiftL)) {
		const snapshot = state.snapshot();
		if (!noCalls && atPossibleAsync()) {
			if (tsTryParseGenericAsyncArrowFunction()) return;
		}
		tsParseTypeArgumentsWithPossibleBitshift();
		if (!noCalls && eat(TokenType.parenL)) {
			state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			parseCallExpressionArguments();
		} else if (match(TokenType.backQuote)) parseTemplate();
		else if (state.type === TokenType.greaterThan || state.type !== TokenType.parenL && Boolean(state.type & TokenType.IS_EXPRESSION_START) && !hasPrecedingLineBreak()) unexpected();
		if (state.error) state.restoreFromSnapshot(snapshot);
		else return;
	} else if (!noCalls && match(TokenType.questionDot) && lookaheadType() === TokenType.lessThan) {
		next();
		state.tokens[startTokenIndex].isOptionalChainStart = true;
		state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
		tsParseTypeArguments();
		expect(TokenType.parenL);
		parseCallExpressionArguments();
	}
	baseParseSubscript(startTokenIndex, noCalls, stopState);
}
function tsTryParseExport() {
	if (eat(TokenType._import)) {
		if (isContextual(ContextualKeyword._type) && lookaheadType() !== TokenType.eq) expectContextual(ContextualKeyword._type);
		tsParseImportEqualsDeclaration();
		return true;
	} else if (eat(TokenType.eq)) {
		parseExpression();
		semicolon$1();
		return true;
	} else if (eatContextual(ContextualKeyword._as)) {
		expectContextual(ContextualKeyword._namespace);
		parseIdentifier();
		semicolon$1();
		return true;
	} else {
		if (isContextual(ContextualKeyword._type)) {
			const nextType = lookaheadType();
			if (nextType === TokenType.braceL || nextType === TokenType.star) next();
		}
		return false;
	}
}
function tsParseImportSpecifier() {
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
		return;
	}
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
		state.tokens[state.tokens.length - 2].isType = true;
		state.tokens[state.tokens.length - 1].isType = true;
		return;
	}
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 3].identifierRole = IdentifierRole.ImportAccess;
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
		return;
	}
	parseIdentifier();
	state.tokens[state.tokens.length - 3].identifierRole = IdentifierRole.ImportAccess;
	state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
	state.tokens[state.tokens.length - 4].isType = true;
	state.tokens[state.tokens.length - 3].isType = true;
	state.tokens[state.tokens.length - 2].isType = true;
	state.tokens[state.tokens.length - 1].isType = true;
}
function tsParseExportSpecifier() {
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
		return;
	}
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
		state.tokens[state.tokens.length - 2].isType = true;
		state.tokens[state.tokens.length - 1].isType = true;
		return;
	}
	parseIdentifier();
	if (match(TokenType.comma) || match(TokenType.braceR)) {
		state.tokens[state.tokens.length - 3].identifierRole = IdentifierRole.ExportAccess;
		return;
	}
	parseIdentifier();
	state.tokens[state.tokens.length - 3].identifierRole = IdentifierRole.ExportAccess;
	state.tokens[state.tokens.length - 4].isType = true;
	state.tokens[state.tokens.length - 3].isType = true;
	state.tokens[state.tokens.length - 2].isType = true;
	state.tokens[state.tokens.length - 1].isType = true;
}
function tsTryParseExportDefaultExpression() {
	if (isContextual(ContextualKeyword._abstract) && lookaheadType() === TokenType._class) {
		state.type = TokenType._abstract;
		next();
		parseClass(true, true);
		return true;
	}
	if (isContextual(ContextualKeyword._interface)) {
		const oldIsType = pushTypeContext(2);
		tsParseDeclaration(ContextualKeyword._interface, true);
		popTypeContext(oldIsType);
		return true;
	}
	return false;
}
function tsTryParseStatementContent() {
	if (state.type === TokenType._const) {
		const ahead = lookaheadTypeAndKeyword();
		if (ahead.type === TokenType.name && ahead.contextualKeyword === ContextualKeyword._enum) {
			expect(TokenType._const);
			expectContextual(ContextualKeyword._enum);
			state.tokens[state.tokens.length - 1].type = TokenType._enum;
			tsParseEnumDeclaration();
			return true;
		}
	}
	return false;
}
function tsTryParseClassMemberWithIsStatic(isStatic) {
	const memberStartIndexAfterStatic = state.tokens.length;
	tsParseModifiers([
		ContextualKeyword._abstract,
		ContextualKeyword._readonly,
		ContextualKeyword._declare,
		ContextualKeyword._static,
		ContextualKeyword._override
	]);
	const modifiersEndIndex = state.tokens.length;
	if (tsTryParseIndexSignature()) {
		const memberStartIndex = isStatic ? memberStartIndexAfterStatic - 1 : memberStartIndexAfterStatic;
		for (let i = memberStartIndex; i < modifiersEndIndex; i++) state.tokens[i].isType = true;
		return true;
	}
	return false;
}
function tsParseIdentifierStatement(contextualKeyword) {
	if (!tsParseExpressionStatement(contextualKeyword)) semicolon$1();
}
function tsParseExportDeclaration() {
	const isDeclare = eatContextual(ContextualKeyword._declare);
	if (isDeclare) state.tokens[state.tokens.length - 1].type = TokenType._declare;
	let matchedDeclaration = false;
	if (match(TokenType.name)) {
		if (isDeclare) {
			const oldIsType = pushTypeContext(2);
			matchedDeclaration = tsTryParseExportDeclaration();
			popTypeContext(oldIsType);
		} else matchedDeclaration = tsTryParseExportDeclaration();
	}
	if (!matchedDeclaration) {
		if (isDeclare) {
			const oldIsType = pushTypeContext(2);
			parseStatement(true);
			popTypeContext(oldIsType);
		} else parseStatement(true);
	}
}
function tsAfterParseClassSuper(hasSuper) {
	if (hasSuper && (match(TokenType.lessThan) || match(TokenType.bitShiftL))) tsParseTypeArgumentsWithPossibleBitshift();
	if (eatContextual(ContextualKeyword._implements)) {
		state.tokens[state.tokens.length - 1].type = TokenType._implements;
		const oldIsType = pushTypeContext(1);
		tsParseHeritageClause();
		popTypeContext(oldIsType);
	}
}
function tsStartParseObjPropValue() {
	tsTryParseTypeParameters();
}
function tsStartParseFunctionParams() {
	tsTryParseTypeParameters();
}
function tsAfterParseVarHead() {
	const oldIsType = pushTypeContext(0);
	if (!hasPrecedingLineBreak()) eat(TokenType.bang);
	tsTryParseTypeAnnotation();
	popTypeContext(oldIsType);
}
function tsStartParseAsyncArrowFromCallExpression() {
	if (match(TokenType.colon)) tsParseTypeAnnotation();
}
function tsParseMaybeAssign(noIn, isWithinParens) {
	if (isJSXEnabled) return tsParseMaybeAssignWithJSX(noIn, isWithinParens);
	else return tsParseMaybeAssignWithoutJSX(noIn, isWithinParens);
}
function tsParseMaybeAssignWithJSX(noIn, isWithinParens) {
	if (!match(TokenType.lessThan)) return baseParseMaybeAssign(noIn, isWithinParens);
	const snapshot = state.snapshot();
	let wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
	if (state.error) state.restoreFromSnapshot(snapshot);
	else return wasArrow;
	state.type = TokenType.typeParameterStart;
	tsParseTypeParameters();
	wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
	if (!wasArrow) unexpected();
	return wasArrow;
}
function tsParseMaybeAssignWithoutJSX(noIn, isWithinParens) {
	if (!match(TokenType.lessThan)) return baseParseMaybeAssign(noIn, isWithinParens);
	const snapshot = state.snapshot();
	tsParseTypeParameters();
	const wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
	if (!wasArrow) unexpected();
	if (state.error) state.restoreFromSnapshot(snapshot);
	else return wasArrow;
	return baseParseMaybeAssign(noIn, isWithinParens);
}
function tsParseArrow() {
	if (match(TokenType.colon)) {
		const snapshot = state.snapshot();
		tsParseTypeOrTypePredicateAnnotation(TokenType.colon);
		if (canInsertSemicolon()) unexpected();
		if (!match(TokenType.arrow)) unexpected();
		if (state.error) state.restoreFromSnapshot(snapshot);
	}
	return eat(TokenType.arrow);
}
function tsParseAssignableListItemTypes() {
	const oldIsType = pushTypeContext(0);
	eat(TokenType.question);
	tsTryParseTypeAnnotation();
	popTypeContext(oldIsType);
}
function tsParseMaybeDecoratorArguments() {
	if (match(TokenType.lessThan) || match(TokenType.bitShiftL)) tsParseTypeArgumentsWithPossibleBitshift();
	baseParseMaybeDecoratorArguments();
}
// node_modules/sucrase/dist/esm/parser/plugins/jsx/index.js
function jsxReadToken() {
	let sawNewline = false;
	let sawNonWhitespace = false;
	while (true) {
		if (state.pos >= input.length) {
			unexpected("Unterminated JSX contents");
			return;
		}
		const ch = input.charCodeAt(state.pos);
		if (ch === charCodes.lessThan || ch === charCodes.leftCurlyBrace) {
			if (state.pos === state.start) {
				if (ch === charCodes.lessThan) {
					state.pos++;
					finishToken(TokenType.jsxTagStart);
					return;
				}
				getTokenFromCode(ch);
				return;
			}
			if (sawNewline && !sawNonWhitespace) finishToken(TokenType.jsxEmptyText);
			else finishToken(TokenType.jsxText);
			return;
		}
		if (ch === charCodes.lineFeed) sawNewline = true;
		else if (ch !== charCodes.space && ch !== charCodes.carriageReturn && ch !== charCodes.tab) sawNonWhitespace = true;
		state.pos++;
	}
}
function jsxReadString(quote) {
	state.pos++;
	for (;;) {
		if (state.pos >= input.length) {
			unexpected("Unterminated string constant");
			return;
		}
		if (input.charCodeAt(state.pos) === quote) {
			state.pos++;
			break;
		}
		state.pos++;
	}
	finishToken(TokenType.string);
}
function jsxReadWord() {
	let ch;
	do {
		if (state.pos > input.length) {
			unexpected("Unexpectedly reached the end of input.");
			return;
		}
		ch = input.charCodeAt(++state.pos);
	} while (IS_IDENTIFIER_CHAR[ch] || ch === charCodes.dash);
	finishToken(TokenType.jsxName);
}
function jsxParseIdentifier() {
	nextJSXTagToken();
}
function jsxParseNamespacedName(identifierRole) {
	jsxParseIdentifier();
	if (!eat(TokenType.colon)) {
		state.tokens[state.tokens.length - 1].identifierRole = identifierRole;
		return;
	}
	jsxParseIdentifier();
}
function jsxParseElementName() {
	const firstTokenIndex = state.tokens.length;
	jsxParseNamespacedName(IdentifierRole.Access);
	let hadDot = false;
	while (match(TokenType.dot)) {
		hadDot = true;
		nextJSXTagToken();
		jsxParseIdentifier();
	}
	if (!hadDot) {
		const firstToken = state.tokens[firstTokenIndex];
		const firstChar = input.charCodeAt(firstToken.start);
		if (firstChar >= charCodes.lowercaseA && firstChar <= charCodes.lowercaseZ) firstToken.identifierRole = null;
	}
}
function jsxParseAttributeValue() {
	switch (state.type) {
		case TokenType.braceL:
			next();
			parseExpression();
			nextJSXTagToken();
			return;
		case TokenType.jsxTagStart:
			jsxParseElement();
			nextJSXTagToken();
			return;
		case TokenType.string:
			nextJSXTagToken();
			return;
		default: unexpected("JSX value should be either an expression or a quoted JSX text");
	}
}
function jsxParseSpreadChild() {
	expect(TokenType.ellipsis);
	parseExpression();
}
function jsxParseOpeningElement(initialTokenIndex) {
	if (match(TokenType.jsxTagEnd)) return false;
	jsxParseElementName();
	if (isTypeScriptEnabled) tsTryParseJSXTypeArgument();
	let hasSeenPropSpread = false;
	while (!match(TokenType.slash) && !match(TokenType.jsxTagEnd) && !state.error) {
		if (eat(TokenType.braceL)) {
			hasSeenPropSpread = true;
			expect(TokenType.ellipsis);
			parseMaybeAssign();
			nextJSXTagToken();
			continue;
		}
		if (hasSeenPropSpread && state.end - state.start === 3 && input.charCodeAt(state.start) === charCodes.lowercaseK && input.charCodeAt(state.start + 1) === charCodes.lowercaseE && input.charCodeAt(state.start + 2) === charCodes.lowercaseY) state.tokens[initialTokenIndex].jsxRole = JSXRole.KeyAfterPropSpread;
		jsxParseNamespacedName(IdentifierRole.ObjectKey);
		if (match(TokenType.eq)) {
			nextJSXTagToken();
			jsxParseAttributeValue();
		}
	}
	const isSelfClosing = match(TokenType.slash);
	if (isSelfClosing) nextJSXTagToken();
	return isSelfClosing;
}
function jsxParseClosingElement() {
	if (match(TokenType.jsxTagEnd)) return;
	jsxParseElementName();
}
function jsxParseElementAt() {
	const initialTokenIndex = state.tokens.length - 1;
	state.tokens[initialTokenIndex].jsxRole = JSXRole.NoChildren;
	let numExplicitChildren = 0;
	if (!jsxParseOpeningElement(initialTokenIndex)) {
		nextJSXExprToken();
		while (true) switch (state.type) {
			case TokenType.jsxTagStart:
				nextJSXTagToken();
				if (match(TokenType.slash)) {
					nextJSXTagToken();
					jsxParseClosingElement();
					if (state.tokens[initialTokenIndex].jsxRole !== JSXRole.KeyAfterPropSpread) {
						if (numExplicitChildren === 1) state.tokens[initialTokenIndex].jsxRole = JSXRole.OneChild;
						else if (numExplicitChildren > 1) state.tokens[initialTokenIndex].jsxRole = JSXRole.StaticChildren;
					}
					return;
				}
				numExplicitChildren++;
				jsxParseElementAt();
				nextJSXExprToken();
				break;
			case TokenType.jsxText:
				numExplicitChildren++;
				nextJSXExprToken();
				break;
			case TokenType.jsxEmptyText:
				nextJSXExprToken();
				break;
			case TokenType.braceL:
				next();
				if (match(TokenType.ellipsis)) {
					jsxParseSpreadChild();
					nextJSXExprToken();
					numExplicitChildren += 2;
				} else {
					if (!match(TokenType.braceR)) {
						numExplicitChildren++;
						parseExpression();
					}
					nextJSXExprToken();
				}
				break;
			default:
				unexpected();
				return;
		}
	}
}
function jsxParseElement() {
	nextJSXTagToken();
	jsxParseElementAt();
}
function nextJSXTagToken() {
	state.tokens.push(new Token());
	skipSpace();
	state.start = state.pos;
	const code = input.charCodeAt(state.pos);
	if (IS_IDENTIFIER_START[code]) jsxReadWord();
	else if (code === charCodes.quotationMark || code === charCodes.apostrophe) jsxReadString(code);
	else {
		++state.pos;
		switch (code) {
			case charCodes.greaterThan:
				finishToken(TokenType.jsxTagEnd);
				break;
			case charCodes.lessThan:
				finishToken(TokenType.jsxTagStart);
				break;
			case charCodes.slash:
				finishToken(TokenType.slash);
				break;
			case charCodes.equalsTo:
				finishToken(TokenType.eq);
				break;
			case charCodes.leftCurlyBrace:
				finishToken(TokenType.braceL);
				break;
			case charCodes.dot:
				finishToken(TokenType.dot);
				break;
			case charCodes.colon:
				finishToken(TokenType.colon);
				break;
			default: unexpected();
		}
	}
}
function nextJSXExprToken() {
	state.tokens.push(new Token());
	state.start = state.pos;
	jsxReadToken();
}
// node_modules/sucrase/dist/esm/parser/plugins/types.js
function typedParseConditional(noIn) {
	if (match(TokenType.question)) {
		const nextType = lookaheadType();
		if (nextType === TokenType.colon || nextType === TokenType.comma || nextType === TokenType.parenR) return;
	}
	baseParseConditional(noIn);
}
function typedParseParenItem() {
	eatTypeToken(TokenType.question);
	if (match(TokenType.colon)) {
		if (isTypeScriptEnabled) tsParseTypeAnnotation();
		else if (isFlowEnabled) flowParseTypeAnnotation();
	}
}
// node_modules/sucrase/dist/esm/parser/traverser/expression.js
var StopState = class {
	constructor(stop) {
		this.stop = stop;
	}
};
function parseExpression(noIn = false) {
	parseMaybeAssign(noIn);
	if (match(TokenType.comma)) while (eat(TokenType.comma)) parseMaybeAssign(noIn);
}
function parseMaybeAssign(noIn = false, isWithinParens = false) {
	if (isTypeScriptEnabled) return tsParseMaybeAssign(noIn, isWithinParens);
	else if (isFlowEnabled) return flowParseMaybeAssign(noIn, isWithinParens);
	else return baseParseMaybeAssign(noIn, isWithinParens);
}
function baseParseMaybeAssign(noIn, isWithinParens) {
	if (match(TokenType._yield)) {
		parseYield();
		return false;
	}
	if (match(TokenType.parenL) || match(TokenType.name) || match(TokenType._yield)) state.potentialArrowAt = state.start;
	const wasArrow = parseMaybeConditional(noIn);
	if (isWithinParens) parseParenItem();
	if (state.type & TokenType.IS_ASSIGN) {
		next();
		parseMaybeAssign(noIn);
		return false;
	}
	return wasArrow;
}
function parseMaybeConditional(noIn) {
	if (parseExprOps(noIn)) return true;
	parseConditional(noIn);
	return false;
}
function parseConditional(noIn) {
	if (isTypeScriptEnabled || isFlowEnabled) typedParseConditional(noIn);
	else baseParseConditional(noIn);
}
function baseParseConditional(noIn) {
	if (eat(TokenType.question)) {
		parseMaybeAssign();
		expect(TokenType.colon);
		parseMaybeAssign(noIn);
	}
}
function parseExprOps(noIn) {
	const startTokenIndex = state.tokens.length;
	if (parseMaybeUnary()) return true;
	parseExprOp(startTokenIndex, -1, noIn);
	return false;
}
function parseExprOp(startTokenIndex, minPrec, noIn) {
	if (isTypeScriptEnabled && (TokenType._in & TokenType.PRECEDENCE_MASK) > minPrec && !hasPrecedingLineBreak() && (eatContextual(ContextualKeyword._as) || eatContextual(ContextualKeyword._satisfies))) {
		const oldIsType = pushTypeContext(1);
		tsParseType();
		popTypeContext(oldIsType);
		rescan_gt();
		parseExprOp(startTokenIndex, minPrec, noIn);
		return;
	}
	const prec = state.type & TokenType.PRECEDENCE_MASK;
	if (prec > 0 && (!noIn || !match(TokenType._in))) {
		if (prec > minPrec) {
			const op = state.type;
			next();
			if (op === TokenType.nullishCoalescing) state.tokens[state.tokens.length - 1].nullishStartIndex = startTokenIndex;
			const rhsStartTokenIndex = state.tokens.length;
			parseMaybeUnary();
			parseExprOp(rhsStartTokenIndex, op & TokenType.IS_RIGHT_ASSOCIATIVE ? prec - 1 : prec, noIn);
			if (op === TokenType.nullishCoalescing) {
				state.tokens[startTokenIndex].numNullishCoalesceStarts++;
				state.tokens[state.tokens.length - 1].numNullishCoalesceEnds++;
			}
			parseExprOp(startTokenIndex, minPrec, noIn);
		}
	}
}
function parseMaybeUnary() {
	if (isTypeScriptEnabled && !isJSXEnabled && eat(TokenType.lessThan)) {
		tsParseTypeAssertion();
		return false;
	}
	if (isContextual(ContextualKeyword._module) && lookaheadCharCode() === charCodes.leftCurlyBrace && !hasFollowingLineBreak()) {
		parseModuleExpression();
		return false;
	}
	if (state.type & TokenType.IS_PREFIX) {
		next();
		parseMaybeUnary();
		return false;
	}
	if (parseExprSubscripts()) return true;
	while (state.type & TokenType.IS_POSTFIX && !canInsertSemicolon()) {
		if (state.type === TokenType.preIncDec) state.type = TokenType.postIncDec;
		next();
	}
	return false;
}
function parseExprSubscripts() {
	const startTokenIndex = state.tokens.length;
	if (parseExprAtom()) return true;
	parseSubscripts(startTokenIndex);
	if (state.tokens.length > startTokenIndex && state.tokens[startTokenIndex].isOptionalChainStart) state.tokens[state.tokens.length - 1].isOptionalChainEnd = true;
	return false;
}
function parseSubscripts(startTokenIndex, noCalls = false) {
	if (isFlowEnabled) flowParseSubscripts(startTokenIndex, noCalls);
	else baseParseSubscripts(startTokenIndex, noCalls);
}
function baseParseSubscripts(startTokenIndex, noCalls = false) {
	const stopState = new StopState(false);
	do
		parseSubscript(startTokenIndex, noCalls, stopState);
	while (!stopState.stop && !state.error);
}
function parseSubscript(startTokenIndex, noCalls, stopState) {
	if (isTypeScriptEnabled) tsParseSubscript(startTokenIndex, noCalls, stopState);
	else if (isFlowEnabled) flowParseSubscript(startTokenIndex, noCalls, stopState);
	else baseParseSubscript(startTokenIndex, noCalls, stopState);
}
function baseParseSubscript(startTokenIndex, noCalls, stopState) {
	if (!noCalls && eat(TokenType.doubleColon)) {
		parseNoCallExpr();
		stopState.stop = true;
		parseSubscripts(startTokenIndex, noCalls);
	} else if (match(TokenType.questionDot)) {
		state.tokens[startTokenIndex].isOptionalChainStart = true;
		if (noCalls && lookaheadType() === TokenType.parenL) {
			stopState.stop = true;
			return;
		}
		next();
		state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
		if (eat(TokenType.bracketL)) {
			parseExpression();
			expect(TokenType.bracketR);
		} else if (eat(TokenType.parenL)) parseCallExpressionArguments();
		else parseMaybePrivateName();
	} else if (eat(TokenType.dot)) {
		state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
		parseMaybePrivateName();
	} else if (eat(TokenType.bracketL)) {
		state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
		parseExpression();
		expect(TokenType.bracketR);
	} else if (!noCalls && match(TokenType.parenL)) {
		if (atPossibleAsync()) {
			const snapshot = state.snapshot();
			const asyncStartTokenIndex = state.tokens.length;
			next();
			state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			const callContextId = getNextContextId();
			state.tokens[state.tokens.length - 1].contextId = callContextId;
			parseCallExpressionArguments();
			state.tokens[state.tokens.length - 1].contextId = callContextId;
			if (shouldParseAsyncArrow()) {
				state.restoreFromSnapshot(snapshot);
				stopState.stop = true;
				state.scopeDepth++;
				parseFunctionParams();
				parseAsyncArrowFromCallExpression(asyncStartTokenIndex);
			}
		} else {
			next();
			state.tokens[state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			const callContextId = getNextContextId();
			state.tokens[state.tokens.length - 1].contextId = callContextId;
			parseCallExpressionArguments();
			state.tokens[state.tokens.length - 1].contextId = callContextId;
		}
	} else if (match(TokenType.backQuote)) parseTemplate();
	else stopState.stop = true;
}
function atPossibleAsync() {
	return state.tokens[state.tokens.length - 1].contextualKeyword === ContextualKeyword._async && !canInsertSemicolon();
}
function parseCallExpressionArguments() {
	let first = true;
	while (!eat(TokenType.parenR) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			if (eat(TokenType.parenR)) break;
		}
		parseExprListItem(false);
	}
}
function shouldParseAsyncArrow() {
	return match(TokenType.colon) || match(TokenType.arrow);
}
function parseAsyncArrowFromCallExpression(startTokenIndex) {
	if (isTypeScriptEnabled) tsStartParseAsyncArrowFromCallExpression();
	else if (isFlowEnabled) flowStartParseAsyncArrowFromCallExpression();
	expect(TokenType.arrow);
	parseArrowExpression(startTokenIndex);
}
function parseNoCallExpr() {
	const startTokenIndex = state.tokens.length;
	parseExprAtom();
	parseSubscripts(startTokenIndex, true);
}
function parseExprAtom() {
	if (eat(TokenType.modulo)) {
		parseIdentifier();
		return false;
	}
	if (match(TokenType.jsxText) || match(TokenType.jsxEmptyText)) {
		parseLiteral();
		return false;
	} else if (match(TokenType.lessThan) && isJSXEnabled) {
		state.type = TokenType.jsxTagStart;
		jsxParseElement();
		next();
		return false;
	}
	const canBeArrow = state.potentialArrowAt === state.start;
	switch (state.type) {
		case TokenType.slash:
		case TokenType.assign: retokenizeSlashAsRegex();
		case TokenType._super:
		case TokenType._this:
		case TokenType.regexp:
		case TokenType.num:
		case TokenType.bigint:
		case TokenType.decimal:
		case TokenType.string:
		case TokenType._null:
		case TokenType._true:
		case TokenType._false:
			next();
			return false;
		case TokenType._import:
			next();
			if (match(TokenType.dot)) {
				state.tokens[state.tokens.length - 1].type = TokenType.name;
				next();
				parseIdentifier();
			}
			return false;
		case TokenType.name: {
			const startTokenIndex = state.tokens.length;
			const functionStart = state.start;
			const contextualKeyword = state.contextualKeyword;
			parseIdentifier();
			if (contextualKeyword === ContextualKeyword._await) {
				parseAwait();
				return false;
			} else if (contextualKeyword === ContextualKeyword._async && match(TokenType._function) && !canInsertSemicolon()) {
				next();
				parseFunction(functionStart, false);
				return false;
			} else if (canBeArrow && contextualKeyword === ContextualKeyword._async && !canInsertSemicolon() && match(TokenType.name)) {
				state.scopeDepth++;
				parseBindingIdentifier(false);
				expect(TokenType.arrow);
				parseArrowExpression(startTokenIndex);
				return true;
			} else if (match(TokenType._do) && !canInsertSemicolon()) {
				next();
				parseBlock();
				return false;
			}
			if (canBeArrow && !canInsertSemicolon() && match(TokenType.arrow)) {
				state.scopeDepth++;
				markPriorBindingIdentifier(false);
				expect(TokenType.arrow);
				parseArrowExpression(startTokenIndex);
				return true;
			}
			state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.Access;
			return false;
		}
		case TokenType._do:
			next();
			parseBlock();
			return false;
		case TokenType.parenL: return parseParenAndDistinguishExpression(canBeArrow);
		case TokenType.bracketL:
			next();
			parseExprList(TokenType.bracketR, true);
			return false;
		case TokenType.braceL:
			parseObj(false, false);
			return false;
		case TokenType._function:
			parseFunctionExpression();
			return false;
		case TokenType.at: parseDecorators();
		case TokenType._class:
			parseClass(false);
			return false;
		case TokenType._new:
			parseNew();
			return false;
		case TokenType.backQuote:
			parseTemplate();
			return false;
		case TokenType.doubleColon:
			next();
			parseNoCallExpr();
			return false;
		case TokenType.hash: {
			const code = lookaheadCharCode();
			if (IS_IDENTIFIER_START[code] || code === charCodes.backslash) parseMaybePrivateName();
			else next();
			return false;
		}
		default:
			unexpected();
			return false;
	}
}
function parseMaybePrivateName() {
	eat(TokenType.hash);
	parseIdentifier();
}
function parseFunctionExpression() {
	const functionStart = state.start;
	parseIdentifier();
	if (eat(TokenType.dot)) parseIdentifier();
	parseFunction(functionStart, false);
}
function parseLiteral() {
	next();
}
function parseParenExpression() {
	expect(TokenType.parenL);
	parseExpression();
	expect(TokenType.parenR);
}
function parseParenAndDistinguishExpression(canBeArrow) {
	const snapshot = state.snapshot();
	const startTokenIndex = state.tokens.length;
	expect(TokenType.parenL);
	let first = true;
	while (!match(TokenType.parenR) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			if (match(TokenType.parenR)) break;
		}
		if (match(TokenType.ellipsis)) {
			parseRest(false);
			parseParenItem();
			break;
		} else parseMaybeAssign(false, true);
	}
	expect(TokenType.parenR);
	if (canBeArrow && shouldParseArrow()) {
		if (parseArrow()) {
			state.restoreFromSnapshot(snapshot);
			state.scopeDepth++;
			parseFunctionParams();
			parseArrow();
			parseArrowExpression(startTokenIndex);
			if (state.error) {
				state.restoreFromSnapshot(snapshot);
				parseParenAndDistinguishExpression(false);
				return false;
			}
			return true;
		}
	}
	return false;
}
function shouldParseArrow() {
	return match(TokenType.colon) || !canInsertSemicolon();
}
function parseArrow() {
	if (isTypeScriptEnabled) return tsParseArrow();
	else if (isFlowEnabled) return flowParseArrow();
	else return eat(TokenType.arrow);
}
function parseParenItem() {
	if (isTypeScriptEnabled || isFlowEnabled) typedParseParenItem();
}
function parseNew() {
	expect(TokenType._new);
	if (eat(TokenType.dot)) {
		parseIdentifier();
		return;
	}
	parseNewCallee();
	if (isFlowEnabled) flowStartParseNewArguments();
	if (eat(TokenType.parenL)) parseExprList(TokenType.parenR);
}
function parseNewCallee() {
	parseNoCallExpr();
	eat(TokenType.questionDot);
}
function parseTemplate() {
	nextTemplateToken();
	nextTemplateToken();
	while (!match(TokenType.backQuote) && !state.error) {
		expect(TokenType.dollarBraceL);
		parseExpression();
		nextTemplateToken();
		nextTemplateToken();
	}
	next();
}
function parseObj(isPattern, isBlockScope) {
	const contextId = getNextContextId();
	let first = true;
	next();
	state.tokens[state.tokens.length - 1].contextId = contextId;
	while (!eat(TokenType.braceR) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			if (eat(TokenType.braceR)) break;
		}
		let isGenerator = false;
		if (match(TokenType.ellipsis)) {
			const previousIndex = state.tokens.length;
			parseSpread();
			if (isPattern) {
				if (state.tokens.length === previousIndex + 2) markPriorBindingIdentifier(isBlockScope);
				if (eat(TokenType.braceR)) break;
			}
			continue;
		}
		if (!isPattern) isGenerator = eat(TokenType.star);
		if (!isPattern && isContextual(ContextualKeyword._async)) {
			if (isGenerator) unexpected();
			parseIdentifier();
			if (match(TokenType.colon) || match(TokenType.parenL) || match(TokenType.braceR) || match(TokenType.eq) || match(TokenType.comma)) {} else {
				if (match(TokenType.star)) {
					next();
					isGenerator = true;
				}
				parsePropertyName(contextId);
			}
		} else parsePropertyName(contextId);
		parseObjPropValue(isPattern, isBlockScope, contextId);
	}
	state.tokens[state.tokens.length - 1].contextId = contextId;
}
function isGetterOrSetterMethod(isPattern) {
	return !isPattern && (match(TokenType.string) || match(TokenType.num) || match(TokenType.bracketL) || match(TokenType.name) || !!(state.type & TokenType.IS_KEYWORD));
}
function parseObjectMethod(isPattern, objectContextId) {
	const functionStart = state.start;
	if (match(TokenType.parenL)) {
		if (isPattern) unexpected();
		parseMethod(functionStart, false);
		return true;
	}
	if (isGetterOrSetterMethod(isPattern)) {
		parsePropertyName(objectContextId);
		parseMethod(functionStart, false);
		return true;
	}
	return false;
}
function parseObjectProperty(isPattern, isBlockScope) {
	if (eat(TokenType.colon)) {
		if (isPattern) parseMaybeDefault(isBlockScope);
		else parseMaybeAssign(false);
		return;
	}
	let identifierRole;
	if (isPattern) {
		if (state.scopeDepth === 0) identifierRole = IdentifierRole.ObjectShorthandTopLevelDeclaration;
		else if (isBlockScope) identifierRole = IdentifierRole.ObjectShorthandBlockScopedDeclaration;
		else identifierRole = IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
	} else identifierRole = IdentifierRole.ObjectShorthand;
	state.tokens[state.tokens.length - 1].identifierRole = identifierRole;
	parseMaybeDefault(isBlockScope, true);
}
function parseObjPropValue(isPattern, isBlockScope, objectContextId) {
	if (isTypeScriptEnabled) tsStartParseObjPropValue();
	else if (isFlowEnabled) flowStartParseObjPropValue();
	if (!parseObjectMethod(isPattern, objectContextId)) parseObjectProperty(isPattern, isBlockScope);
}
function parsePropertyName(objectContextId) {
	if (isFlowEnabled) flowParseVariance();
	if (eat(TokenType.bracketL)) {
		state.tokens[state.tokens.length - 1].contextId = objectContextId;
		parseMaybeAssign();
		expect(TokenType.bracketR);
		state.tokens[state.tokens.length - 1].contextId = objectContextId;
	} else {
		if (match(TokenType.num) || match(TokenType.string) || match(TokenType.bigint) || match(TokenType.decimal)) parseExprAtom();
		else parseMaybePrivateName();
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ObjectKey;
		state.tokens[state.tokens.length - 1].contextId = objectContextId;
	}
}
function parseMethod(functionStart, isConstructor) {
	const funcContextId = getNextContextId();
	state.scopeDepth++;
	const startTokenIndex = state.tokens.length;
	parseFunctionParams(isConstructor, funcContextId);
	parseFunctionBodyAndFinish(functionStart, funcContextId);
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, true));
	state.scopeDepth--;
}
function parseArrowExpression(startTokenIndex) {
	parseFunctionBody(true);
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, true));
	state.scopeDepth--;
}
function parseFunctionBodyAndFinish(functionStart, funcContextId = 0) {
	if (isTypeScriptEnabled) tsParseFunctionBodyAndFinish(functionStart, funcContextId);
	else if (isFlowEnabled) flowParseFunctionBodyAndFinish(funcContextId);
	else parseFunctionBody(false, funcContextId);
}
function parseFunctionBody(allowExpression, funcContextId = 0) {
	if (allowExpression && !match(TokenType.braceL)) parseMaybeAssign();
	else parseBlock(true, funcContextId);
}
function parseExprList(close, allowEmpty = false) {
	let first = true;
	while (!eat(close) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			if (eat(close)) break;
		}
		parseExprListItem(allowEmpty);
	}
}
function parseExprListItem(allowEmpty) {
	if (allowEmpty && match(TokenType.comma)) {} else if (match(TokenType.ellipsis)) {
		parseSpread();
		parseParenItem();
	} else if (match(TokenType.question)) next();
	else parseMaybeAssign(false, true);
}
function parseIdentifier() {
	next();
	state.tokens[state.tokens.length - 1].type = TokenType.name;
}
function parseAwait() {
	parseMaybeUnary();
}
function parseYield() {
	next();
	if (!match(TokenType.semi) && !canInsertSemicolon()) {
		eat(TokenType.star);
		parseMaybeAssign();
	}
}
function parseModuleExpression() {
	expectContextual(ContextualKeyword._module);
	expect(TokenType.braceL);
	parseBlockBody(TokenType.braceR);
}
// node_modules/sucrase/dist/esm/parser/plugins/flow.js
function isMaybeDefaultImport(lookahead) {
	return (lookahead.type === TokenType.name || !!(lookahead.type & TokenType.IS_KEYWORD)) && lookahead.contextualKeyword !== ContextualKeyword._from;
}
function flowParseTypeInitialiser(tok) {
	const oldIsType = pushTypeContext(0);
	expect(tok || TokenType.colon);
	flowParseType();
	popTypeContext(oldIsType);
}
function flowParsePredicate() {
	expect(TokenType.modulo);
	expectContextual(ContextualKeyword._checks);
	if (eat(TokenType.parenL)) {
		parseExpression();
		expect(TokenType.parenR);
	}
}
function flowParseTypeAndPredicateInitialiser() {
	const oldIsType = pushTypeContext(0);
	expect(TokenType.colon);
	if (match(TokenType.modulo)) flowParsePredicate();
	else {
		flowParseType();
		if (match(TokenType.modulo)) flowParsePredicate();
	}
	popTypeContext(oldIsType);
}
function flowParseDeclareClass() {
	next();
	flowParseInterfaceish(true);
}
function flowParseDeclareFunction() {
	next();
	parseIdentifier();
	if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	expect(TokenType.parenL);
	flowParseFunctionTypeParams();
	expect(TokenType.parenR);
	flowParseTypeAndPredicateInitialiser();
	semicolon$1();
}
function flowParseDeclare() {
	if (match(TokenType._class)) flowParseDeclareClass();
	else if (match(TokenType._function)) flowParseDeclareFunction();
	else if (match(TokenType._var)) flowParseDeclareVariable();
	else if (eatContextual(ContextualKeyword._module)) {
		if (eat(TokenType.dot)) flowParseDeclareModuleExports();
		else flowParseDeclareModule();
	} else if (isContextual(ContextualKeyword._type)) flowParseDeclareTypeAlias();
	else if (isContextual(ContextualKeyword._opaque)) flowParseDeclareOpaqueType();
	else if (isContextual(ContextualKeyword._interface)) flowParseDeclareInterface();
	else if (match(TokenType._export)) flowParseDeclareExportDeclaration();
	else unexpected();
}
function flowParseDeclareVariable() {
	next();
	flowParseTypeAnnotatableIdentifier();
	semicolon$1();
}
function flowParseDeclareModule() {
	if (match(TokenType.string)) parseExprAtom();
	else parseIdentifier();
	expect(TokenType.braceL);
	while (!match(TokenType.braceR) && !state.error) if (match(TokenType._import)) {
		next();
		parseImport();
	} else unexpected();
	expect(TokenType.braceR);
}
function flowParseDeclareExportDeclaration() {
	expect(TokenType._export);
	if (eat(TokenType._default)) {
		if (match(TokenType._function) || match(TokenType._class)) flowParseDeclare();
		else {
			flowParseType();
			semicolon$1();
		}
	} else if (match(TokenType._var) || match(TokenType._function) || match(TokenType._class) || isContextual(ContextualKeyword._opaque)) flowParseDeclare();
	else if (match(TokenType.star) || match(TokenType.braceL) || isContextual(ContextualKeyword._interface) || isContextual(ContextualKeyword._type) || isContextual(ContextualKeyword._opaque)) parseExport();
	else unexpected();
}
function flowParseDeclareModuleExports() {
	expectContextual(ContextualKeyword._exports);
	flowParseTypeAnnotation();
	semicolon$1();
}
function flowParseDeclareTypeAlias() {
	next();
	flowParseTypeAlias();
}
function flowParseDeclareOpaqueType() {
	next();
	flowParseOpaqueType(true);
}
function flowParseDeclareInterface() {
	next();
	flowParseInterfaceish();
}
function flowParseInterfaceish(isClass = false) {
	flowParseRestrictedIdentifier();
	if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	if (eat(TokenType._extends)) do
		flowParseInterfaceExtends();
	while (!isClass && eat(TokenType.comma));
	if (isContextual(ContextualKeyword._mixins)) {
		next();
		do
			flowParseInterfaceExtends();
		while (eat(TokenType.comma));
	}
	if (isContextual(ContextualKeyword._implements)) {
		next();
		do
			flowParseInterfaceExtends();
		while (eat(TokenType.comma));
	}
	flowParseObjectType(isClass, false, isClass);
}
function flowParseInterfaceExtends() {
	flowParseQualifiedTypeIdentifier(false);
	if (match(TokenType.lessThan)) flowParseTypeParameterInstantiation();
}
function flowParseInterface() {
	flowParseInterfaceish();
}
function flowParseRestrictedIdentifier() {
	parseIdentifier();
}
function flowParseTypeAlias() {
	flowParseRestrictedIdentifier();
	if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	flowParseTypeInitialiser(TokenType.eq);
	semicolon$1();
}
function flowParseOpaqueType(declare) {
	expectContextual(ContextualKeyword._type);
	flowParseRestrictedIdentifier();
	if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	if (match(TokenType.colon)) flowParseTypeInitialiser(TokenType.colon);
	if (!declare) flowParseTypeInitialiser(TokenType.eq);
	semicolon$1();
}
function flowParseTypeParameter() {
	flowParseVariance();
	flowParseTypeAnnotatableIdentifier();
	if (eat(TokenType.eq)) flowParseType();
}
function flowParseTypeParameterDeclaration() {
	const oldIsType = pushTypeContext(0);
	if (match(TokenType.lessThan) || match(TokenType.typeParameterStart)) next();
	else unexpected();
	do {
		flowParseTypeParameter();
		if (!match(TokenType.greaterThan)) expect(TokenType.comma);
	} while (!match(TokenType.greaterThan) && !state.error);
	expect(TokenType.greaterThan);
	popTypeContext(oldIsType);
}
function flowParseTypeParameterInstantiation() {
	const oldIsType = pushTypeContext(0);
	expect(TokenType.lessThan);
	while (!match(TokenType.greaterThan) && !state.error) {
		flowParseType();
		if (!match(TokenType.greaterThan)) expect(TokenType.comma);
	}
	expect(TokenType.greaterThan);
	popTypeContext(oldIsType);
}
function flowParseInterfaceType() {
	expectContextual(ContextualKeyword._interface);
	if (eat(TokenType._extends)) do
		flowParseInterfaceExtends();
	while (eat(TokenType.comma));
	flowParseObjectType(false, false, false);
}
function flowParseObjectPropertyKey() {
	if (match(TokenType.num) || match(TokenType.string)) parseExprAtom();
	else parseIdentifier();
}
function flowParseObjectTypeIndexer() {
	if (lookaheadType() === TokenType.colon) {
		flowParseObjectPropertyKey();
		flowParseTypeInitialiser();
	} else flowParseType();
	expect(TokenType.bracketR);
	flowParseTypeInitialiser();
}
function flowParseObjectTypeInternalSlot() {
	flowParseObjectPropertyKey();
	expect(TokenType.bracketR);
	expect(TokenType.bracketR);
	if (match(TokenType.lessThan) || match(TokenType.parenL)) flowParseObjectTypeMethodish();
	else {
		eat(TokenType.question);
		flowParseTypeInitialiser();
	}
}
function flowParseObjectTypeMethodish() {
	if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	expect(TokenType.parenL);
	while (!match(TokenType.parenR) && !match(TokenType.ellipsis) && !state.error) {
		flowParseFunctionTypeParam();
		if (!match(TokenType.parenR)) expect(TokenType.comma);
	}
	if (eat(TokenType.ellipsis)) flowParseFunctionTypeParam();
	expect(TokenType.parenR);
	flowParseTypeInitialiser();
}
function flowParseObjectTypeCallProperty() {
	flowParseObjectTypeMethodish();
}
function flowParseObjectType(allowStatic, allowExact, allowProto) {
	let endDelim;
	if (allowExact && match(TokenType.braceBarL)) {
		expect(TokenType.braceBarL);
		endDelim = TokenType.braceBarR;
	} else {
		expect(TokenType.braceL);
		endDelim = TokenType.braceR;
	}
	while (!match(endDelim) && !state.error) {
		if (allowProto && isContextual(ContextualKeyword._proto)) {
			const lookahead = lookaheadType();
			if (lookahead !== TokenType.colon && lookahead !== TokenType.question) {
				next();
				allowStatic = false;
			}
		}
		if (allowStatic && isContextual(ContextualKeyword._static)) {
			const lookahead = lookaheadType();
			if (lookahead !== TokenType.colon && lookahead !== TokenType.question) next();
		}
		flowParseVariance();
		if (eat(TokenType.bracketL)) {
			if (eat(TokenType.bracketL)) flowParseObjectTypeInternalSlot();
			else flowParseObjectTypeIndexer();
		} else if (match(TokenType.parenL) || match(TokenType.lessThan)) flowParseObjectTypeCallProperty();
		else {
			if (isContextual(ContextualKeyword._get) || isContextual(ContextualKeyword._set)) {
				const lookahead = lookaheadType();
				if (lookahead === TokenType.name || lookahead === TokenType.string || lookahead === TokenType.num) next();
			}
			flowParseObjectTypeProperty();
		}
		flowObjectTypeSemicolon();
	}
	expect(endDelim);
}
function flowParseObjectTypeProperty() {
	if (match(TokenType.ellipsis)) {
		expect(TokenType.ellipsis);
		if (!eat(TokenType.comma)) eat(TokenType.semi);
		if (match(TokenType.braceR)) return;
		flowParseType();
	} else {
		flowParseObjectPropertyKey();
		if (match(TokenType.lessThan) || match(TokenType.parenL)) flowParseObjectTypeMethodish();
		else {
			eat(TokenType.question);
			flowParseTypeInitialiser();
		}
	}
}
function flowObjectTypeSemicolon() {
	if (!eat(TokenType.semi) && !eat(TokenType.comma) && !match(TokenType.braceR) && !match(TokenType.braceBarR)) unexpected();
}
function flowParseQualifiedTypeIdentifier(initialIdAlreadyParsed) {
	if (!initialIdAlreadyParsed) parseIdentifier();
	while (eat(TokenType.dot)) parseIdentifier();
}
function flowParseGenericType() {
	flowParseQualifiedTypeIdentifier(true);
	if (match(TokenType.lessThan)) flowParseTypeParameterInstantiation();
}
function flowParseTypeofType() {
	expect(TokenType._typeof);
	flowParsePrimaryType();
}
function flowParseTupleType() {
	expect(TokenType.bracketL);
	while (state.pos < input.length && !match(TokenType.bracketR)) {
		flowParseType();
		if (match(TokenType.bracketR)) break;
		expect(TokenType.comma);
	}
	expect(TokenType.bracketR);
}
function flowParseFunctionTypeParam() {
	const lookahead = lookaheadType();
	if (lookahead === TokenType.colon || lookahead === TokenType.question) {
		parseIdentifier();
		eat(TokenType.question);
		flowParseTypeInitialiser();
	} else flowParseType();
}
function flowParseFunctionTypeParams() {
	while (!match(TokenType.parenR) && !match(TokenType.ellipsis) && !state.error) {
		flowParseFunctionTypeParam();
		if (!match(TokenType.parenR)) expect(TokenType.comma);
	}
	if (eat(TokenType.ellipsis)) flowParseFunctionTypeParam();
}
function flowParsePrimaryType() {
	let isGroupedType = false;
	const oldNoAnonFunctionType = state.noAnonFunctionType;
	switch (state.type) {
		case TokenType.name:
			if (isContextual(ContextualKeyword._interface)) {
				flowParseInterfaceType();
				return;
			}
			parseIdentifier();
			flowParseGenericType();
			return;
		case TokenType.braceL:
			flowParseObjectType(false, false, false);
			return;
		case TokenType.braceBarL:
			flowParseObjectType(false, true, false);
			return;
		case TokenType.bracketL:
			flowParseTupleType();
			return;
		case TokenType.lessThan:
			flowParseTypeParameterDeclaration();
			expect(TokenType.parenL);
			flowParseFunctionTypeParams();
			expect(TokenType.parenR);
			expect(TokenType.arrow);
			flowParseType();
			return;
		case TokenType.parenL:
			next();
			if (!match(TokenType.parenR) && !match(TokenType.ellipsis)) {
				if (match(TokenType.name)) {
					const token = lookaheadType();
					isGroupedType = token !== TokenType.question && token !== TokenType.colon;
				} else isGroupedType = true;
			}
			if (isGroupedType) {
				state.noAnonFunctionType = false;
				flowParseType();
				state.noAnonFunctionType = oldNoAnonFunctionType;
				if (state.noAnonFunctionType || !(match(TokenType.comma) || match(TokenType.parenR) && lookaheadType() === TokenType.arrow)) {
					expect(TokenType.parenR);
					return;
				} else eat(TokenType.comma);
			}
			flowParseFunctionTypeParams();
			expect(TokenType.parenR);
			expect(TokenType.arrow);
			flowParseType();
			return;
		case TokenType.minus:
			next();
			parseLiteral();
			return;
		case TokenType.string:
		case TokenType.num:
		case TokenType._true:
		case TokenType._false:
		case TokenType._null:
		case TokenType._this:
		case TokenType._void:
		case TokenType.star:
			next();
			return;
		default: if (state.type === TokenType._typeof) {
			flowParseTypeofType();
			return;
		} else if (state.type & TokenType.IS_KEYWORD) {
			next();
			state.tokens[state.tokens.length - 1].type = TokenType.name;
			return;
		}
	}
	unexpected();
}
function flowParsePostfixType() {
	flowParsePrimaryType();
	while (!canInsertSemicolon() && (match(TokenType.bracketL) || match(TokenType.questionDot))) {
		eat(TokenType.questionDot);
		expect(TokenType.bracketL);
		if (eat(TokenType.bracketR)) {} else {
			flowParseType();
			expect(TokenType.bracketR);
		}
	}
}
function flowParsePrefixType() {
	if (eat(TokenType.question)) flowParsePrefixType();
	else flowParsePostfixType();
}
function flowParseAnonFunctionWithoutParens() {
	flowParsePrefixType();
	if (!state.noAnonFunctionType && eat(TokenType.arrow)) flowParseType();
}
function flowParseIntersectionType() {
	eat(TokenType.bitwiseAND);
	flowParseAnonFunctionWithoutParens();
	while (eat(TokenType.bitwiseAND)) flowParseAnonFunctionWithoutParens();
}
function flowParseUnionType() {
	eat(TokenType.bitwiseOR);
	flowParseIntersectionType();
	while (eat(TokenType.bitwiseOR)) flowParseIntersectionType();
}
function flowParseType() {
	flowParseUnionType();
}
function flowParseTypeAnnotation() {
	flowParseTypeInitialiser();
}
function flowParseTypeAnnotatableIdentifier() {
	parseIdentifier();
	if (match(TokenType.colon)) flowParseTypeAnnotation();
}
function flowParseVariance() {
	if (match(TokenType.plus) || match(TokenType.minus)) {
		next();
		state.tokens[state.tokens.length - 1].isType = true;
	}
}
function flowParseFunctionBodyAndFinish(funcContextId) {
	if (match(TokenType.colon)) flowParseTypeAndPredicateInitialiser();
	parseFunctionBody(false, funcContextId);
}
function flowParseSubscript(startTokenIndex, noCalls, stopState) {
	if (match(TokenType.questionDot) && lookaheadType() === TokenType.lessThan) {
		if (noCalls) {
			stopState.stop = true;
			return;
		}
		next();
		flowParseTypeParameterInstantiation();
		expect(TokenType.parenL);
		parseCallExpressionArguments();
		return;
	} else if (!noCalls && match(TokenType.lessThan)) {
		const snapshot = state.snapshot();
		flowParseTypeParameterInstantiation();
		expect(TokenType.parenL);
		parseCallExpressionArguments();
		if (state.error) state.restoreFromSnapshot(snapshot);
		else return;
	}
	baseParseSubscript(startTokenIndex, noCalls, stopState);
}
function flowStartParseNewArguments() {
	if (match(TokenType.lessThan)) {
		const snapshot = state.snapshot();
		flowParseTypeParameterInstantiation();
		if (state.error) state.restoreFromSnapshot(snapshot);
	}
}
function flowTryParseStatement() {
	if (match(TokenType.name) && state.contextualKeyword === ContextualKeyword._interface) {
		const oldIsType = pushTypeContext(0);
		next();
		flowParseInterface();
		popTypeContext(oldIsType);
		return true;
	} else if (isContextual(ContextualKeyword._enum)) {
		flowParseEnumDeclaration();
		return true;
	}
	return false;
}
function flowTryParseExportDefaultExpression() {
	if (isContextual(ContextualKeyword._enum)) {
		flowParseEnumDeclaration();
		return true;
	}
	return false;
}
function flowParseIdentifierStatement(contextualKeyword) {
	if (contextualKeyword === ContextualKeyword._declare) {
		if (match(TokenType._class) || match(TokenType.name) || match(TokenType._function) || match(TokenType._var) || match(TokenType._export)) {
			const oldIsType = pushTypeContext(1);
			flowParseDeclare();
			popTypeContext(oldIsType);
		}
	} else if (match(TokenType.name)) {
		if (contextualKeyword === ContextualKeyword._interface) {
			const oldIsType = pushTypeContext(1);
			flowParseInterface();
			popTypeContext(oldIsType);
		} else if (contextualKeyword === ContextualKeyword._type) {
			const oldIsType = pushTypeContext(1);
			flowParseTypeAlias();
			popTypeContext(oldIsType);
		} else if (contextualKeyword === ContextualKeyword._opaque) {
			const oldIsType = pushTypeContext(1);
			flowParseOpaqueType(false);
			popTypeContext(oldIsType);
		}
	}
	semicolon$1();
}
function flowShouldParseExportDeclaration() {
	return isContextual(ContextualKeyword._type) || isContextual(ContextualKeyword._interface) || isContextual(ContextualKeyword._opaque) || isContextual(ContextualKeyword._enum);
}
function flowShouldDisallowExportDefaultSpecifier() {
	return match(TokenType.name) && (state.contextualKeyword === ContextualKeyword._type || state.contextualKeyword === ContextualKeyword._interface || state.contextualKeyword === ContextualKeyword._opaque || state.contextualKeyword === ContextualKeyword._enum);
}
function flowParseExportDeclaration() {
	if (isContextual(ContextualKeyword._type)) {
		const oldIsType = pushTypeContext(1);
		next();
		if (match(TokenType.braceL)) {
			parseExportSpecifiers();
			parseExportFrom();
		} else flowParseTypeAlias();
		popTypeContext(oldIsType);
	} else if (isContextual(ContextualKeyword._opaque)) {
		const oldIsType = pushTypeContext(1);
		next();
		flowParseOpaqueType(false);
		popTypeContext(oldIsType);
	} else if (isContextual(ContextualKeyword._interface)) {
		const oldIsType = pushTypeContext(1);
		next();
		flowParseInterface();
		popTypeContext(oldIsType);
	} else parseStatement(true);
}
function flowShouldParseExportStar() {
	return match(TokenType.star) || isContextual(ContextualKeyword._type) && lookaheadType() === TokenType.star;
}
function flowParseExportStar() {
	if (eatContextual(ContextualKeyword._type)) {
		const oldIsType = pushTypeContext(2);
		baseParseExportStar();
		popTypeContext(oldIsType);
	} else baseParseExportStar();
}
function flowAfterParseClassSuper(hasSuper) {
	if (hasSuper && match(TokenType.lessThan)) flowParseTypeParameterInstantiation();
	if (isContextual(ContextualKeyword._implements)) {
		const oldIsType = pushTypeContext(0);
		next();
		state.tokens[state.tokens.length - 1].type = TokenType._implements;
		do {
			flowParseRestrictedIdentifier();
			if (match(TokenType.lessThan)) flowParseTypeParameterInstantiation();
		} while (eat(TokenType.comma));
		popTypeContext(oldIsType);
	}
}
function flowStartParseObjPropValue() {
	if (match(TokenType.lessThan)) {
		flowParseTypeParameterDeclaration();
		if (!match(TokenType.parenL)) unexpected();
	}
}
function flowParseAssignableListItemTypes() {
	const oldIsType = pushTypeContext(0);
	eat(TokenType.question);
	if (match(TokenType.colon)) flowParseTypeAnnotation();
	popTypeContext(oldIsType);
}
function flowStartParseImportSpecifiers() {
	if (match(TokenType._typeof) || isContextual(ContextualKeyword._type)) {
		const lh = lookaheadTypeAndKeyword();
		if (isMaybeDefaultImport(lh) || lh.type === TokenType.braceL || lh.type === TokenType.star) next();
	}
}
function flowParseImportSpecifier() {
	const isTypeKeyword = state.contextualKeyword === ContextualKeyword._type || state.type === TokenType._typeof;
	if (isTypeKeyword) next();
	else parseIdentifier();
	if (isContextual(ContextualKeyword._as) && !isLookaheadContextual(ContextualKeyword._as)) {
		parseIdentifier();
		if (isTypeKeyword && !match(TokenType.name) && !(state.type & TokenType.IS_KEYWORD)) {} else parseIdentifier();
	} else {
		if (isTypeKeyword && (match(TokenType.name) || !!(state.type & TokenType.IS_KEYWORD))) parseIdentifier();
		if (eatContextual(ContextualKeyword._as)) parseIdentifier();
	}
}
function flowStartParseFunctionParams() {
	if (match(TokenType.lessThan)) {
		const oldIsType = pushTypeContext(0);
		flowParseTypeParameterDeclaration();
		popTypeContext(oldIsType);
	}
}
function flowAfterParseVarHead() {
	if (match(TokenType.colon)) flowParseTypeAnnotation();
}
function flowStartParseAsyncArrowFromCallExpression() {
	if (match(TokenType.colon)) {
		const oldNoAnonFunctionType = state.noAnonFunctionType;
		state.noAnonFunctionType = true;
		flowParseTypeAnnotation();
		state.noAnonFunctionType = oldNoAnonFunctionType;
	}
}
function flowParseMaybeAssign(noIn, isWithinParens) {
	if (match(TokenType.lessThan)) {
		const snapshot = state.snapshot();
		let wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
		if (state.error) {
			state.restoreFromSnapshot(snapshot);
			state.type = TokenType.typeParameterStart;
		} else return wasArrow;
		const oldIsType = pushTypeContext(0);
		flowParseTypeParameterDeclaration();
		popTypeContext(oldIsType);
		wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
		if (wasArrow) return true;
		unexpected();
	}
	return baseParseMaybeAssign(noIn, isWithinParens);
}
function flowParseArrow() {
	if (match(TokenType.colon)) {
		const oldIsType = pushTypeContext(0);
		const snapshot = state.snapshot();
		const oldNoAnonFunctionType = state.noAnonFunctionType;
		state.noAnonFunctionType = true;
		flowParseTypeAndPredicateInitialiser();
		state.noAnonFunctionType = oldNoAnonFunctionType;
		if (canInsertSemicolon()) unexpected();
		if (!match(TokenType.arrow)) unexpected();
		if (state.error) state.restoreFromSnapshot(snapshot);
		popTypeContext(oldIsType);
	}
	return eat(TokenType.arrow);
}
function flowParseSubscripts(startTokenIndex, noCalls = false) {
	if (state.tokens[state.tokens.length - 1].contextualKeyword === ContextualKeyword._async && match(TokenType.lessThan)) {
		const snapshot = state.snapshot();
		if (parseAsyncArrowWithTypeParameters() && !state.error) return;
		state.restoreFromSnapshot(snapshot);
	}
	baseParseSubscripts(startTokenIndex, noCalls);
}
function parseAsyncArrowWithTypeParameters() {
	state.scopeDepth++;
	const startTokenIndex = state.tokens.length;
	parseFunctionParams();
	if (!parseArrow()) return false;
	parseArrowExpression(startTokenIndex);
	return true;
}
function flowParseEnumDeclaration() {
	expectContextual(ContextualKeyword._enum);
	state.tokens[state.tokens.length - 1].type = TokenType._enum;
	parseIdentifier();
	flowParseEnumBody();
}
function flowParseEnumBody() {
	if (eatContextual(ContextualKeyword._of)) next();
	expect(TokenType.braceL);
	flowParseEnumMembers();
	expect(TokenType.braceR);
}
function flowParseEnumMembers() {
	while (!match(TokenType.braceR) && !state.error) {
		if (eat(TokenType.ellipsis)) break;
		flowParseEnumMember();
		if (!match(TokenType.braceR)) expect(TokenType.comma);
	}
}
function flowParseEnumMember() {
	parseIdentifier();
	if (eat(TokenType.eq)) next();
}
// node_modules/sucrase/dist/esm/parser/traverser/statement.js
function parseTopLevel() {
	parseBlockBody(TokenType.eof);
	state.scopes.push(new Scope(0, state.tokens.length, true));
	if (state.scopeDepth !== 0) throw new Error(`Invalid scope depth at end of file: ${state.scopeDepth}`);
	return new File(state.tokens, state.scopes);
}
function parseStatement(declaration) {
	if (isFlowEnabled) {
		if (flowTryParseStatement()) return;
	}
	if (match(TokenType.at)) parseDecorators();
	parseStatementContent(declaration);
}
function parseStatementContent(declaration) {
	if (isTypeScriptEnabled) {
		if (tsTryParseStatementContent()) return;
	}
	const starttype = state.type;
	switch (starttype) {
		case TokenType._break:
		case TokenType._continue:
			parseBreakContinueStatement();
			return;
		case TokenType._debugger:
			parseDebuggerStatement();
			return;
		case TokenType._do:
			parseDoStatement();
			return;
		case TokenType._for:
			parseForStatement();
			return;
		case TokenType._function:
			if (lookaheadType() === TokenType.dot) break;
			if (!declaration) unexpected();
			parseFunctionStatement();
			return;
		case TokenType._class:
			if (!declaration) unexpected();
			parseClass(true);
			return;
		case TokenType._if:
			parseIfStatement();
			return;
		case TokenType._return:
			parseReturnStatement();
			return;
		case TokenType._switch:
			parseSwitchStatement();
			return;
		case TokenType._throw:
			parseThrowStatement();
			return;
		case TokenType._try:
			parseTryStatement();
			return;
		case TokenType._let:
		case TokenType._const: if (!declaration) unexpected();
		case TokenType._var:
			parseVarStatement(starttype !== TokenType._var);
			return;
		case TokenType._while:
			parseWhileStatement();
			return;
		case TokenType.braceL:
			parseBlock();
			return;
		case TokenType.semi:
			parseEmptyStatement();
			return;
		case TokenType._export:
		case TokenType._import: {
			const nextType = lookaheadType();
			if (nextType === TokenType.parenL || nextType === TokenType.dot) break;
			next();
			if (starttype === TokenType._import) parseImport();
			else parseExport();
			return;
		}
		case TokenType.name: if (state.contextualKeyword === ContextualKeyword._async) {
			const functionStart = state.start;
			const snapshot = state.snapshot();
			next();
			if (match(TokenType._function) && !canInsertSemicolon()) {
				expect(TokenType._function);
				parseFunction(functionStart, true);
				return;
			} else state.restoreFromSnapshot(snapshot);
		} else if (state.contextualKeyword === ContextualKeyword._using && !hasFollowingLineBreak() && lookaheadType() === TokenType.name) {
			parseVarStatement(true);
			return;
		} else if (startsAwaitUsing()) {
			expectContextual(ContextualKeyword._await);
			parseVarStatement(true);
			return;
		}
	}
	const initialTokensLength = state.tokens.length;
	parseExpression();
	let simpleName = null;
	if (state.tokens.length === initialTokensLength + 1) {
		const token = state.tokens[state.tokens.length - 1];
		if (token.type === TokenType.name) simpleName = token.contextualKeyword;
	}
	if (simpleName == null) {
		semicolon$1();
		return;
	}
	if (eat(TokenType.colon)) parseLabeledStatement();
	else parseIdentifierStatement(simpleName);
}
function startsAwaitUsing() {
	if (!isContextual(ContextualKeyword._await)) return false;
	const snapshot = state.snapshot();
	next();
	if (!isContextual(ContextualKeyword._using) || hasPrecedingLineBreak()) {
		state.restoreFromSnapshot(snapshot);
		return false;
	}
	next();
	if (!match(TokenType.name) || hasPrecedingLineBreak()) {
		state.restoreFromSnapshot(snapshot);
		return false;
	}
	state.restoreFromSnapshot(snapshot);
	return true;
}
function parseDecorators() {
	while (match(TokenType.at)) parseDecorator();
}
function parseDecorator() {
	next();
	if (eat(TokenType.parenL)) {
		parseExpression();
		expect(TokenType.parenR);
	} else {
		parseIdentifier();
		while (eat(TokenType.dot)) parseIdentifier();
		parseMaybeDecoratorArguments();
	}
}
function parseMaybeDecoratorArguments() {
	if (isTypeScriptEnabled) tsParseMaybeDecoratorArguments();
	else baseParseMaybeDecoratorArguments();
}
function baseParseMaybeDecoratorArguments() {
	if (eat(TokenType.parenL)) parseCallExpressionArguments();
}
function parseBreakContinueStatement() {
	next();
	if (!isLineTerminator()) {
		parseIdentifier();
		semicolon$1();
	}
}
function parseDebuggerStatement() {
	next();
	semicolon$1();
}
function parseDoStatement() {
	next();
	parseStatement(false);
	expect(TokenType._while);
	parseParenExpression();
	eat(TokenType.semi);
}
function parseForStatement() {
	state.scopeDepth++;
	const startTokenIndex = state.tokens.length;
	parseAmbiguousForStatement();
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, false));
	state.scopeDepth--;
}
function isUsingInLoop() {
	if (!isContextual(ContextualKeyword._using)) return false;
	if (isLookaheadContextual(ContextualKeyword._of)) return false;
	return true;
}
function parseAmbiguousForStatement() {
	next();
	let forAwait = false;
	if (isContextual(ContextualKeyword._await)) {
		forAwait = true;
		next();
	}
	expect(TokenType.parenL);
	if (match(TokenType.semi)) {
		if (forAwait) unexpected();
		parseFor();
		return;
	}
	const isAwaitUsing = startsAwaitUsing();
	if (isAwaitUsing || match(TokenType._var) || match(TokenType._let) || match(TokenType._const) || isUsingInLoop()) {
		if (isAwaitUsing) expectContextual(ContextualKeyword._await);
		next();
		parseVar(true, state.type !== TokenType._var);
		if (match(TokenType._in) || isContextual(ContextualKeyword._of)) {
			parseForIn(forAwait);
			return;
		}
		parseFor();
		return;
	}
	parseExpression(true);
	if (match(TokenType._in) || isContextual(ContextualKeyword._of)) {
		parseForIn(forAwait);
		return;
	}
	if (forAwait) unexpected();
	parseFor();
}
function parseFunctionStatement() {
	const functionStart = state.start;
	next();
	parseFunction(functionStart, true);
}
function parseIfStatement() {
	next();
	parseParenExpression();
	parseStatement(false);
	if (eat(TokenType._else)) parseStatement(false);
}
function parseReturnStatement() {
	next();
	if (!isLineTerminator()) {
		parseExpression();
		semicolon$1();
	}
}
function parseSwitchStatement() {
	next();
	parseParenExpression();
	state.scopeDepth++;
	const startTokenIndex = state.tokens.length;
	expect(TokenType.braceL);
	while (!match(TokenType.braceR) && !state.error) if (match(TokenType._case) || match(TokenType._default)) {
		const isCase = match(TokenType._case);
		next();
		if (isCase) parseExpression();
		expect(TokenType.colon);
	} else parseStatement(true);
	next();
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, false));
	state.scopeDepth--;
}
function parseThrowStatement() {
	next();
	parseExpression();
	semicolon$1();
}
function parseCatchClauseParam() {
	parseBindingAtom(true);
	if (isTypeScriptEnabled) tsTryParseTypeAnnotation();
}
function parseTryStatement() {
	next();
	parseBlock();
	if (match(TokenType._catch)) {
		next();
		let catchBindingStartTokenIndex = null;
		if (match(TokenType.parenL)) {
			state.scopeDepth++;
			catchBindingStartTokenIndex = state.tokens.length;
			expect(TokenType.parenL);
			parseCatchClauseParam();
			expect(TokenType.parenR);
		}
		parseBlock();
		if (catchBindingStartTokenIndex != null) {
			const endTokenIndex = state.tokens.length;
			state.scopes.push(new Scope(catchBindingStartTokenIndex, endTokenIndex, false));
			state.scopeDepth--;
		}
	}
	if (eat(TokenType._finally)) parseBlock();
}
function parseVarStatement(isBlockScope) {
	next();
	parseVar(false, isBlockScope);
	semicolon$1();
}
function parseWhileStatement() {
	next();
	parseParenExpression();
	parseStatement(false);
}
function parseEmptyStatement() {
	next();
}
function parseLabeledStatement() {
	parseStatement(true);
}
function parseIdentifierStatement(contextualKeyword) {
	if (isTypeScriptEnabled) tsParseIdentifierStatement(contextualKeyword);
	else if (isFlowEnabled) flowParseIdentifierStatement(contextualKeyword);
	else semicolon$1();
}
function parseBlock(isFunctionScope = false, contextId = 0) {
	const startTokenIndex = state.tokens.length;
	state.scopeDepth++;
	expect(TokenType.braceL);
	if (contextId) state.tokens[state.tokens.length - 1].contextId = contextId;
	parseBlockBody(TokenType.braceR);
	if (contextId) state.tokens[state.tokens.length - 1].contextId = contextId;
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, isFunctionScope));
	state.scopeDepth--;
}
function parseBlockBody(end) {
	while (!eat(end) && !state.error) parseStatement(true);
}
function parseFor() {
	expect(TokenType.semi);
	if (!match(TokenType.semi)) parseExpression();
	expect(TokenType.semi);
	if (!match(TokenType.parenR)) parseExpression();
	expect(TokenType.parenR);
	parseStatement(false);
}
function parseForIn(forAwait) {
	if (forAwait) eatContextual(ContextualKeyword._of);
	else next();
	parseExpression();
	expect(TokenType.parenR);
	parseStatement(false);
}
function parseVar(isFor, isBlockScope) {
	while (true) {
		parseVarHead(isBlockScope);
		if (eat(TokenType.eq)) {
			const eqIndex = state.tokens.length - 1;
			parseMaybeAssign(isFor);
			state.tokens[eqIndex].rhsEndIndex = state.tokens.length;
		}
		if (!eat(TokenType.comma)) break;
	}
}
function parseVarHead(isBlockScope) {
	parseBindingAtom(isBlockScope);
	if (isTypeScriptEnabled) tsAfterParseVarHead();
	else if (isFlowEnabled) flowAfterParseVarHead();
}
function parseFunction(functionStart, isStatement, optionalId = false) {
	if (match(TokenType.star)) next();
	if (isStatement && !optionalId && !match(TokenType.name) && !match(TokenType._yield)) unexpected();
	let nameScopeStartTokenIndex = null;
	if (match(TokenType.name)) {
		if (!isStatement) {
			nameScopeStartTokenIndex = state.tokens.length;
			state.scopeDepth++;
		}
		parseBindingIdentifier(false);
	}
	const startTokenIndex = state.tokens.length;
	state.scopeDepth++;
	parseFunctionParams();
	parseFunctionBodyAndFinish(functionStart);
	const endTokenIndex = state.tokens.length;
	state.scopes.push(new Scope(startTokenIndex, endTokenIndex, true));
	state.scopeDepth--;
	if (nameScopeStartTokenIndex !== null) {
		state.scopes.push(new Scope(nameScopeStartTokenIndex, endTokenIndex, true));
		state.scopeDepth--;
	}
}
function parseFunctionParams(allowModifiers = false, funcContextId = 0) {
	if (isTypeScriptEnabled) tsStartParseFunctionParams();
	else if (isFlowEnabled) flowStartParseFunctionParams();
	expect(TokenType.parenL);
	if (funcContextId) state.tokens[state.tokens.length - 1].contextId = funcContextId;
	parseBindingList(TokenType.parenR, false, false, allowModifiers, funcContextId);
	if (funcContextId) state.tokens[state.tokens.length - 1].contextId = funcContextId;
}
function parseClass(isStatement, optionalId = false) {
	const contextId = getNextContextId();
	next();
	state.tokens[state.tokens.length - 1].contextId = contextId;
	state.tokens[state.tokens.length - 1].isExpression = !isStatement;
	let nameScopeStartTokenIndex = null;
	if (!isStatement) {
		nameScopeStartTokenIndex = state.tokens.length;
		state.scopeDepth++;
	}
	parseClassId(isStatement, optionalId);
	parseClassSuper();
	const openBraceIndex = state.tokens.length;
	parseClassBody(contextId);
	if (state.error) return;
	state.tokens[openBraceIndex].contextId = contextId;
	state.tokens[state.tokens.length - 1].contextId = contextId;
	if (nameScopeStartTokenIndex !== null) {
		const endTokenIndex = state.tokens.length;
		state.scopes.push(new Scope(nameScopeStartTokenIndex, endTokenIndex, false));
		state.scopeDepth--;
	}
}
function isClassProperty() {
	return match(TokenType.eq) || match(TokenType.semi) || match(TokenType.braceR) || match(TokenType.bang) || match(TokenType.colon);
}
function isClassMethod() {
	return match(TokenType.parenL) || match(TokenType.lessThan);
}
function parseClassBody(classContextId) {
	expect(TokenType.braceL);
	while (!eat(TokenType.braceR) && !state.error) {
		if (eat(TokenType.semi)) continue;
		if (match(TokenType.at)) {
			parseDecorator();
			continue;
		}
		parseClassMember(state.start, classContextId);
	}
}
function parseClassMember(memberStart, classContextId) {
	if (isTypeScriptEnabled) tsParseModifiers([
		ContextualKeyword._declare,
		ContextualKeyword._public,
		ContextualKeyword._protected,
		ContextualKeyword._private,
		ContextualKeyword._override
	]);
	let isStatic = false;
	if (match(TokenType.name) && state.contextualKeyword === ContextualKeyword._static) {
		parseIdentifier();
		if (isClassMethod()) {
			parseClassMethod(memberStart, false);
			return;
		} else if (isClassProperty()) {
			parseClassProperty();
			return;
		}
		state.tokens[state.tokens.length - 1].type = TokenType._static;
		isStatic = true;
		if (match(TokenType.braceL)) {
			state.tokens[state.tokens.length - 1].contextId = classContextId;
			parseBlock();
			return;
		}
	}
	parseClassMemberWithIsStatic(memberStart, isStatic, classContextId);
}
function parseClassMemberWithIsStatic(memberStart, isStatic, classContextId) {
	if (isTypeScriptEnabled) {
		if (tsTryParseClassMemberWithIsStatic(isStatic)) return;
	}
	if (eat(TokenType.star)) {
		parseClassPropertyName(classContextId);
		parseClassMethod(memberStart, false);
		return;
	}
	parseClassPropertyName(classContextId);
	let isConstructor = false;
	const token = state.tokens[state.tokens.length - 1];
	if (token.contextualKeyword === ContextualKeyword._constructor) isConstructor = true;
	parsePostMemberNameModifiers();
	if (isClassMethod()) parseClassMethod(memberStart, isConstructor);
	else if (isClassProperty()) parseClassProperty();
	else if (token.contextualKeyword === ContextualKeyword._async && !isLineTerminator()) {
		state.tokens[state.tokens.length - 1].type = TokenType._async;
		if (match(TokenType.star)) next();
		parseClassPropertyName(classContextId);
		parsePostMemberNameModifiers();
		parseClassMethod(memberStart, false);
	} else if ((token.contextualKeyword === ContextualKeyword._get || token.contextualKeyword === ContextualKeyword._set) && !(isLineTerminator() && match(TokenType.star))) {
		if (token.contextualKeyword === ContextualKeyword._get) state.tokens[state.tokens.length - 1].type = TokenType._get;
		else state.tokens[state.tokens.length - 1].type = TokenType._set;
		parseClassPropertyName(classContextId);
		parseClassMethod(memberStart, false);
	} else if (token.contextualKeyword === ContextualKeyword._accessor && !isLineTerminator()) {
		parseClassPropertyName(classContextId);
		parseClassProperty();
	} else if (isLineTerminator()) parseClassProperty();
	else unexpected();
}
function parseClassMethod(functionStart, isConstructor) {
	if (isTypeScriptEnabled) tsTryParseTypeParameters();
	else if (isFlowEnabled) {
		if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	}
	parseMethod(functionStart, isConstructor);
}
function parseClassPropertyName(classContextId) {
	parsePropertyName(classContextId);
}
function parsePostMemberNameModifiers() {
	if (isTypeScriptEnabled) {
		const oldIsType = pushTypeContext(0);
		eat(TokenType.question);
		popTypeContext(oldIsType);
	}
}
function parseClassProperty() {
	if (isTypeScriptEnabled) {
		eatTypeToken(TokenType.bang);
		tsTryParseTypeAnnotation();
	} else if (isFlowEnabled) {
		if (match(TokenType.colon)) flowParseTypeAnnotation();
	}
	if (match(TokenType.eq)) {
		const equalsTokenIndex = state.tokens.length;
		next();
		parseMaybeAssign();
		state.tokens[equalsTokenIndex].rhsEndIndex = state.tokens.length;
	}
	semicolon$1();
}
function parseClassId(isStatement, optionalId = false) {
	if (isTypeScriptEnabled && (!isStatement || optionalId) && isContextual(ContextualKeyword._implements)) return;
	if (match(TokenType.name)) parseBindingIdentifier(true);
	if (isTypeScriptEnabled) tsTryParseTypeParameters();
	else if (isFlowEnabled) {
		if (match(TokenType.lessThan)) flowParseTypeParameterDeclaration();
	}
}
function parseClassSuper() {
	let hasSuper = false;
	if (eat(TokenType._extends)) {
		parseExprSubscripts();
		hasSuper = true;
	} else hasSuper = false;
	if (isTypeScriptEnabled) tsAfterParseClassSuper(hasSuper);
	else if (isFlowEnabled) flowAfterParseClassSuper(hasSuper);
}
function parseExport() {
	const exportIndex = state.tokens.length - 1;
	if (isTypeScriptEnabled) {
		if (tsTryParseExport()) return;
	}
	if (shouldParseExportStar()) parseExportStar();
	else if (isExportDefaultSpecifier()) {
		parseIdentifier();
		if (match(TokenType.comma) && lookaheadType() === TokenType.star) {
			expect(TokenType.comma);
			expect(TokenType.star);
			expectContextual(ContextualKeyword._as);
			parseIdentifier();
		} else parseExportSpecifiersMaybe();
		parseExportFrom();
	} else if (eat(TokenType._default)) parseExportDefaultExpression();
	else if (shouldParseExportDeclaration()) parseExportDeclaration();
	else {
		parseExportSpecifiers();
		parseExportFrom();
	}
	state.tokens[exportIndex].rhsEndIndex = state.tokens.length;
}
function parseExportDefaultExpression() {
	if (isTypeScriptEnabled) {
		if (tsTryParseExportDefaultExpression()) return;
	}
	if (isFlowEnabled) {
		if (flowTryParseExportDefaultExpression()) return;
	}
	const functionStart = state.start;
	if (eat(TokenType._function)) parseFunction(functionStart, true, true);
	else if (isContextual(ContextualKeyword._async) && lookaheadType() === TokenType._function) {
		eatContextual(ContextualKeyword._async);
		eat(TokenType._function);
		parseFunction(functionStart, true, true);
	} else if (match(TokenType._class)) parseClass(true, true);
	else if (match(TokenType.at)) {
		parseDecorators();
		parseClass(true, true);
	} else {
		parseMaybeAssign();
		semicolon$1();
	}
}
function parseExportDeclaration() {
	if (isTypeScriptEnabled) tsParseExportDeclaration();
	else if (isFlowEnabled) flowParseExportDeclaration();
	else parseStatement(true);
}
function isExportDefaultSpecifier() {
	if (isTypeScriptEnabled && tsIsDeclarationStart()) return false;
	else if (isFlowEnabled && flowShouldDisallowExportDefaultSpecifier()) return false;
	if (match(TokenType.name)) return state.contextualKeyword !== ContextualKeyword._async;
	if (!match(TokenType._default)) return false;
	const _next = nextTokenStart();
	const lookahead = lookaheadTypeAndKeyword();
	const hasFrom = lookahead.type === TokenType.name && lookahead.contextualKeyword === ContextualKeyword._from;
	if (lookahead.type === TokenType.comma) return true;
	if (hasFrom) {
		const nextAfterFrom = input.charCodeAt(nextTokenStartSince(_next + 4));
		return nextAfterFrom === charCodes.quotationMark || nextAfterFrom === charCodes.apostrophe;
	}
	return false;
}
function parseExportSpecifiersMaybe() {
	if (eat(TokenType.comma)) parseExportSpecifiers();
}
function parseExportFrom() {
	if (eatContextual(ContextualKeyword._from)) {
		parseExprAtom();
		maybeParseImportAttributes();
	}
	semicolon$1();
}
function shouldParseExportStar() {
	if (isFlowEnabled) return flowShouldParseExportStar();
	else return match(TokenType.star);
}
function parseExportStar() {
	if (isFlowEnabled) flowParseExportStar();
	else baseParseExportStar();
}
function baseParseExportStar() {
	expect(TokenType.star);
	if (isContextual(ContextualKeyword._as)) parseExportNamespace();
	else parseExportFrom();
}
function parseExportNamespace() {
	next();
	state.tokens[state.tokens.length - 1].type = TokenType._as;
	parseIdentifier();
	parseExportSpecifiersMaybe();
	parseExportFrom();
}
function shouldParseExportDeclaration() {
	return isTypeScriptEnabled && tsIsDeclarationStart() || isFlowEnabled && flowShouldParseExportDeclaration() || state.type === TokenType._var || state.type === TokenType._const || state.type === TokenType._let || state.type === TokenType._function || state.type === TokenType._class || isContextual(ContextualKeyword._async) || match(TokenType.at);
}
function parseExportSpecifiers() {
	let first = true;
	expect(TokenType.braceL);
	while (!eat(TokenType.braceR) && !state.error) {
		if (first) first = false;
		else {
			expect(TokenType.comma);
			if (eat(TokenType.braceR)) break;
		}
		parseExportSpecifier();
	}
}
function parseExportSpecifier() {
	if (isTypeScriptEnabled) {
		tsParseExportSpecifier();
		return;
	}
	parseIdentifier();
	state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
	if (eatContextual(ContextualKeyword._as)) parseIdentifier();
}
function isImportReflection() {
	const snapshot = state.snapshot();
	expectContextual(ContextualKeyword._module);
	if (eatContextual(ContextualKeyword._from)) {
		if (isContextual(ContextualKeyword._from)) {
			state.restoreFromSnapshot(snapshot);
			return true;
		} else {
			state.restoreFromSnapshot(snapshot);
			return false;
		}
	} else if (match(TokenType.comma)) {
		state.restoreFromSnapshot(snapshot);
		return false;
	} else {
		state.restoreFromSnapshot(snapshot);
		return true;
	}
}
function parseMaybeImportReflection() {
	if (isContextual(ContextualKeyword._module) && isImportReflection()) next();
}
function parseImport() {
	if (isTypeScriptEnabled && match(TokenType.name) && lookaheadType() === TokenType.eq) {
		tsParseImportEqualsDeclaration();
		return;
	}
	if (isTypeScriptEnabled && isContextual(ContextualKeyword._type)) {
		const lookahead = lookaheadTypeAndKeyword();
		if (lookahead.type === TokenType.name && lookahead.contextualKeyword !== ContextualKeyword._from) {
			expectContextual(ContextualKeyword._type);
			if (lookaheadType() === TokenType.eq) {
				tsParseImportEqualsDeclaration();
				return;
			}
		} else if (lookahead.type === TokenType.star || lookahead.type === TokenType.braceL) expectContextual(ContextualKeyword._type);
	}
	if (match(TokenType.string)) parseExprAtom();
	else {
		parseMaybeImportReflection();
		parseImportSpecifiers();
		expectContextual(ContextualKeyword._from);
		parseExprAtom();
	}
	maybeParseImportAttributes();
	semicolon$1();
}
function shouldParseDefaultImport() {
	return match(TokenType.name);
}
function parseImportSpecifierLocal() {
	parseImportedIdentifier();
}
function parseImportSpecifiers() {
	if (isFlowEnabled) flowStartParseImportSpecifiers();
	let first = true;
	if (shouldParseDefaultImport()) {
		parseImportSpecifierLocal();
		if (!eat(TokenType.comma)) return;
	}
	if (match(TokenType.star)) {
		next();
		expectContextual(ContextualKeyword._as);
		parseImportSpecifierLocal();
		return;
	}
	expect(TokenType.braceL);
	while (!eat(TokenType.braceR) && !state.error) {
		if (first) first = false;
		else {
			if (eat(TokenType.colon)) unexpected("ES2015 named imports do not destructure. Use another statement for destructuring after the import.");
			expect(TokenType.comma);
			if (eat(TokenType.braceR)) break;
		}
		parseImportSpecifier();
	}
}
function parseImportSpecifier() {
	if (isTypeScriptEnabled) {
		tsParseImportSpecifier();
		return;
	}
	if (isFlowEnabled) {
		flowParseImportSpecifier();
		return;
	}
	parseImportedIdentifier();
	if (isContextual(ContextualKeyword._as)) {
		state.tokens[state.tokens.length - 1].identifierRole = IdentifierRole.ImportAccess;
		next();
		parseImportedIdentifier();
	}
}
function maybeParseImportAttributes() {
	if (match(TokenType._with) || isContextual(ContextualKeyword._assert) && !hasPrecedingLineBreak()) {
		next();
		parseObj(false, false);
	}
}
// node_modules/sucrase/dist/esm/parser/traverser/index.js
function parseFile() {
	if (state.pos === 0 && input.charCodeAt(0) === charCodes.numberSign && input.charCodeAt(1) === charCodes.exclamationMark) skipLineComment(2);
	nextToken();
	return parseTopLevel();
}
// node_modules/sucrase/dist/esm/parser/index.js
var File = class {
	constructor(tokens, scopes) {
		this.tokens = tokens;
		this.scopes = scopes;
	}
};
function parse(input, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled) {
	if (isFlowEnabled && isTypeScriptEnabled) throw new Error("Cannot combine flow and typescript plugins.");
	initParser(input, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled);
	const result = parseFile();
	if (state.error) throw augmentError(state.error);
	return result;
}
// node_modules/sucrase/dist/esm/util/isAsyncOperation.js
function isAsyncOperation(tokens) {
	let index = tokens.currentIndex();
	let depth = 0;
	const startToken = tokens.currentToken();
	do {
		const token = tokens.tokens[index];
		if (token.isOptionalChainStart) depth++;
		if (token.isOptionalChainEnd) depth--;
		depth += token.numNullishCoalesceStarts;
		depth -= token.numNullishCoalesceEnds;
		if (token.contextualKeyword === ContextualKeyword._await && token.identifierRole == null && token.scopeDepth === startToken.scopeDepth) return true;
		index += 1;
	} while (depth > 0 && index < tokens.tokens.length);
	return false;
}
// node_modules/sucrase/dist/esm/TokenProcessor.js
var TokenProcessor = class TokenProcessor {
	__init() {
		this.resultCode = "";
	}
	__init2() {
		this.resultMappings = new Array(this.tokens.length);
	}
	__init3() {
		this.tokenIndex = 0;
	}
	constructor(code, tokens, isFlowEnabled, disableESTransforms, helperManager) {
		this.code = code;
		this.tokens = tokens;
		this.isFlowEnabled = isFlowEnabled;
		this.disableESTransforms = disableESTransforms;
		this.helperManager = helperManager;
		TokenProcessor.prototype.__init.call(this);
		TokenProcessor.prototype.__init2.call(this);
		TokenProcessor.prototype.__init3.call(this);
	}
	snapshot() {
		return {
			resultCode: this.resultCode,
			tokenIndex: this.tokenIndex
		};
	}
	restoreToSnapshot(snapshot) {
		this.resultCode = snapshot.resultCode;
		this.tokenIndex = snapshot.tokenIndex;
	}
	dangerouslyGetAndRemoveCodeSinceSnapshot(snapshot) {
		const result = this.resultCode.slice(snapshot.resultCode.length);
		this.resultCode = snapshot.resultCode;
		return result;
	}
	reset() {
		this.resultCode = "";
		this.resultMappings = new Array(this.tokens.length);
		this.tokenIndex = 0;
	}
	matchesContextualAtIndex(index, contextualKeyword) {
		return this.matches1AtIndex(index, TokenType.name) && this.tokens[index].contextualKeyword === contextualKeyword;
	}
	identifierNameAtIndex(index) {
		return this.identifierNameForToken(this.tokens[index]);
	}
	identifierNameAtRelativeIndex(relativeIndex) {
		return this.identifierNameForToken(this.tokenAtRelativeIndex(relativeIndex));
	}
	identifierName() {
		return this.identifierNameForToken(this.currentToken());
	}
	identifierNameForToken(token) {
		return this.code.slice(token.start, token.end);
	}
	rawCodeForToken(token) {
		return this.code.slice(token.start, token.end);
	}
	stringValueAtIndex(index) {
		return this.stringValueForToken(this.tokens[index]);
	}
	stringValue() {
		return this.stringValueForToken(this.currentToken());
	}
	stringValueForToken(token) {
		return this.code.slice(token.start + 1, token.end - 1);
	}
	matches1AtIndex(index, t1) {
		return this.tokens[index].type === t1;
	}
	matches2AtIndex(index, t1, t2) {
		return this.tokens[index].type === t1 && this.tokens[index + 1].type === t2;
	}
	matches3AtIndex(index, t1, t2, t3) {
		return this.tokens[index].type === t1 && this.tokens[index + 1].type === t2 && this.tokens[index + 2].type === t3;
	}
	matches1(t1) {
		return this.tokens[this.tokenIndex].type === t1;
	}
	matches2(t1, t2) {
		return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2;
	}
	matches3(t1, t2, t3) {
		return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3;
	}
	matches4(t1, t2, t3, t4) {
		return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3 && this.tokens[this.tokenIndex + 3].type === t4;
	}
	matches5(t1, t2, t3, t4, t5) {
		return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3 && this.tokens[this.tokenIndex + 3].type === t4 && this.tokens[this.tokenIndex + 4].type === t5;
	}
	matchesContextual(contextualKeyword) {
		return this.matchesContextualAtIndex(this.tokenIndex, contextualKeyword);
	}
	matchesContextIdAndLabel(type, contextId) {
		return this.matches1(type) && this.currentToken().contextId === contextId;
	}
	previousWhitespaceAndComments() {
		let whitespaceAndComments = this.code.slice(this.tokenIndex > 0 ? this.tokens[this.tokenIndex - 1].end : 0, this.tokenIndex < this.tokens.length ? this.tokens[this.tokenIndex].start : this.code.length);
		if (this.isFlowEnabled) whitespaceAndComments = whitespaceAndComments.replace(/@flow/g, "");
		return whitespaceAndComments;
	}
	replaceToken(newCode) {
		this.resultCode += this.previousWhitespaceAndComments();
		this.appendTokenPrefix();
		this.resultMappings[this.tokenIndex] = this.resultCode.length;
		this.resultCode += newCode;
		this.appendTokenSuffix();
		this.tokenIndex++;
	}
	replaceTokenTrimmingLeftWhitespace(newCode) {
		this.resultCode += this.previousWhitespaceAndComments().replace(/[^\r\n]/g, "");
		this.appendTokenPrefix();
		this.resultMappings[this.tokenIndex] = this.resultCode.length;
		this.resultCode += newCode;
		this.appendTokenSuffix();
		this.tokenIndex++;
	}
	removeInitialToken() {
		this.replaceToken("");
	}
	removeToken() {
		this.replaceTokenTrimmingLeftWhitespace("");
	}
	removeBalancedCode() {
		let braceDepth = 0;
		while (!this.isAtEnd()) {
			if (this.matches1(TokenType.braceL)) braceDepth++;
			else if (this.matches1(TokenType.braceR)) {
				if (braceDepth === 0) return;
				braceDepth--;
			}
			this.removeToken();
		}
	}
	copyExpectedToken(tokenType) {
		if (this.tokens[this.tokenIndex].type !== tokenType) throw new Error(`Expected token ${tokenType}`);
		this.copyToken();
	}
	copyToken() {
		this.resultCode += this.previousWhitespaceAndComments();
		this.appendTokenPrefix();
		this.resultMappings[this.tokenIndex] = this.resultCode.length;
		this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end);
		this.appendTokenSuffix();
		this.tokenIndex++;
	}
	copyTokenWithPrefix(prefix) {
		this.resultCode += this.previousWhitespaceAndComments();
		this.appendTokenPrefix();
		this.resultCode += prefix;
		this.resultMappings[this.tokenIndex] = this.resultCode.length;
		this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end);
		this.appendTokenSuffix();
		this.tokenIndex++;
	}
	appendTokenPrefix() {
		const token = this.currentToken();
		if (token.numNullishCoalesceStarts || token.isOptionalChainStart) token.isAsyncOperation = isAsyncOperation(this);
		if (this.disableESTransforms) return;
		if (token.numNullishCoalesceStarts) for (let i = 0; i < token.numNullishCoalesceStarts; i++) {
			if (token.isAsyncOperation) {
				this.resultCode += "await ";
				this.resultCode += this.helperManager.getHelperName("asyncNullishCoalesce");
			} else this.resultCode += this.helperManager.getHelperName("nullishCoalesce");
			this.resultCode += "(";
		}
		if (token.isOptionalChainStart) {
			if (token.isAsyncOperation) this.resultCode += "await ";
			if (this.tokenIndex > 0 && this.tokenAtRelativeIndex(-1).type === TokenType._delete) {
				if (token.isAsyncOperation) this.resultCode += this.helperManager.getHelperName("asyncOptionalChainDelete");
				else this.resultCode += this.helperManager.getHelperName("optionalChainDelete");
			} else if (token.isAsyncOperation) this.resultCode += this.helperManager.getHelperName("asyncOptionalChain");
			else this.resultCode += this.helperManager.getHelperName("optionalChain");
			this.resultCode += "([";
		}
	}
	appendTokenSuffix() {
		const token = this.currentToken();
		if (token.isOptionalChainEnd && !this.disableESTransforms) this.resultCode += "])";
		if (token.numNullishCoalesceEnds && !this.disableESTransforms) for (let i = 0; i < token.numNullishCoalesceEnds; i++) this.resultCode += "))";
	}
	appendCode(code) {
		this.resultCode += code;
	}
	currentToken() {
		return this.tokens[this.tokenIndex];
	}
	currentTokenCode() {
		const token = this.currentToken();
		return this.code.slice(token.start, token.end);
	}
	tokenAtRelativeIndex(relativeIndex) {
		return this.tokens[this.tokenIndex + relativeIndex];
	}
	currentIndex() {
		return this.tokenIndex;
	}
	nextToken() {
		if (this.tokenIndex === this.tokens.length) throw new Error("Unexpectedly reached end of input.");
		this.tokenIndex++;
	}
	previousToken() {
		this.tokenIndex--;
	}
	finish() {
		if (this.tokenIndex !== this.tokens.length) throw new Error("Tried to finish processing tokens before reaching the end.");
		this.resultCode += this.previousWhitespaceAndComments();
		return {
			code: this.resultCode,
			mappings: this.resultMappings
		};
	}
	isAtEnd() {
		return this.tokenIndex === this.tokens.length;
	}
};
// node_modules/sucrase/dist/esm/util/getClassInfo.js
function getClassInfo(rootTransformer, tokens, nameManager, disableESTransforms) {
	const snapshot = tokens.snapshot();
	const headerInfo = processClassHeader(tokens);
	let constructorInitializerStatements = [];
	const instanceInitializerNames = [];
	const staticInitializerNames = [];
	let constructorInsertPos = null;
	const fields = [];
	const rangesToRemove = [];
	const classContextId = tokens.currentToken().contextId;
	if (classContextId == null) throw new Error("Expected non-null class context ID on class open-brace.");
	tokens.nextToken();
	while (!tokens.matchesContextIdAndLabel(TokenType.braceR, classContextId)) if (tokens.matchesContextual(ContextualKeyword._constructor) && !tokens.currentToken().isType) ({constructorInitializerStatements, constructorInsertPos} = processConstructor(tokens));
	else if (tokens.matches1(TokenType.semi)) {
		if (!disableESTransforms) rangesToRemove.push({
			start: tokens.currentIndex(),
			end: tokens.currentIndex() + 1
		});
		tokens.nextToken();
	} else if (tokens.currentToken().isType) tokens.nextToken();
	else {
		const statementStartIndex = tokens.currentIndex();
		let isStatic = false;
		let isESPrivate = false;
		let isDeclareOrAbstract = false;
		while (isAccessModifier(tokens.currentToken())) {
			if (tokens.matches1(TokenType._static)) isStatic = true;
			if (tokens.matches1(TokenType.hash)) isESPrivate = true;
			if (tokens.matches1(TokenType._declare) || tokens.matches1(TokenType._abstract)) isDeclareOrAbstract = true;
			tokens.nextToken();
		}
		if (isStatic && tokens.matches1(TokenType.braceL)) {
			skipToNextClassElement(tokens, classContextId);
			continue;
		}
		if (isESPrivate) {
			skipToNextClassElement(tokens, classContextId);
			continue;
		}
		if (tokens.matchesContextual(ContextualKeyword._constructor) && !tokens.currentToken().isType) {
			({constructorInitializerStatements, constructorInsertPos} = processConstructor(tokens));
			continue;
		}
		const nameStartIndex = tokens.currentIndex();
		skipFieldName(tokens);
		if (tokens.matches1(TokenType.lessThan) || tokens.matches1(TokenType.parenL)) {
			skipToNextClassElement(tokens, classContextId);
			continue;
		}
		while (tokens.currentToken().isType) tokens.nextToken();
		if (tokens.matches1(TokenType.eq)) {
			const equalsIndex = tokens.currentIndex();
			const valueEnd = tokens.currentToken().rhsEndIndex;
			if (valueEnd == null) throw new Error("Expected rhsEndIndex on class field assignment.");
			tokens.nextToken();
			while (tokens.currentIndex() < valueEnd) rootTransformer.processToken();
			let initializerName;
			if (isStatic) {
				initializerName = nameManager.claimFreeName("__initStatic");
				staticInitializerNames.push(initializerName);
			} else {
				initializerName = nameManager.claimFreeName("__init");
				instanceInitializerNames.push(initializerName);
			}
			fields.push({
				initializerName,
				equalsIndex,
				start: nameStartIndex,
				end: tokens.currentIndex()
			});
		} else if (!disableESTransforms || isDeclareOrAbstract) rangesToRemove.push({
			start: statementStartIndex,
			end: tokens.currentIndex()
		});
	}
	tokens.restoreToSnapshot(snapshot);
	if (disableESTransforms) return {
		headerInfo,
		constructorInitializerStatements,
		instanceInitializerNames: [],
		staticInitializerNames: [],
		constructorInsertPos,
		fields: [],
		rangesToRemove
	};
	else return {
		headerInfo,
		constructorInitializerStatements,
		instanceInitializerNames,
		staticInitializerNames,
		constructorInsertPos,
		fields,
		rangesToRemove
	};
}
function skipToNextClassElement(tokens, classContextId) {
	tokens.nextToken();
	while (tokens.currentToken().contextId !== classContextId) tokens.nextToken();
	while (isAccessModifier(tokens.tokenAtRelativeIndex(-1))) tokens.previousToken();
}
function processClassHeader(tokens) {
	const classToken = tokens.currentToken();
	const contextId = classToken.contextId;
	if (contextId == null) throw new Error("Expected context ID on class token.");
	const isExpression = classToken.isExpression;
	if (isExpression == null) throw new Error("Expected isExpression on class token.");
	let className = null;
	let hasSuperclass = false;
	tokens.nextToken();
	if (tokens.matches1(TokenType.name)) className = tokens.identifierName();
	while (!tokens.matchesContextIdAndLabel(TokenType.braceL, contextId)) {
		if (tokens.matches1(TokenType._extends) && !tokens.currentToken().isType) hasSuperclass = true;
		tokens.nextToken();
	}
	return {
		isExpression,
		className,
		hasSuperclass
	};
}
function processConstructor(tokens) {
	const constructorInitializerStatements = [];
	tokens.nextToken();
	const constructorContextId = tokens.currentToken().contextId;
	if (constructorContextId == null) throw new Error("Expected context ID on open-paren starting constructor params.");
	while (!tokens.matchesContextIdAndLabel(TokenType.parenR, constructorContextId)) if (tokens.currentToken().contextId === constructorContextId) {
		tokens.nextToken();
		if (isAccessModifier(tokens.currentToken())) {
			tokens.nextToken();
			while (isAccessModifier(tokens.currentToken())) tokens.nextToken();
			const token = tokens.currentToken();
			if (token.type !== TokenType.name) throw new Error("Expected identifier after access modifiers in constructor arg.");
			const name = tokens.identifierNameForToken(token);
			constructorInitializerStatements.push(`this.${name} = ${name}`);
		}
	} else tokens.nextToken();
	tokens.nextToken();
	while (tokens.currentToken().isType) tokens.nextToken();
	let constructorInsertPos = tokens.currentIndex();
	let foundSuperCall = false;
	while (!tokens.matchesContextIdAndLabel(TokenType.braceR, constructorContextId)) {
		if (!foundSuperCall && tokens.matches2(TokenType._super, TokenType.parenL)) {
			tokens.nextToken();
			const superCallContextId = tokens.currentToken().contextId;
			if (superCallContextId == null) throw new Error("Expected a context ID on the super call");
			while (!tokens.matchesContextIdAndLabel(TokenType.parenR, superCallContextId)) tokens.nextToken();
			constructorInsertPos = tokens.currentIndex();
			foundSuperCall = true;
		}
		tokens.nextToken();
	}
	tokens.nextToken();
	return {
		constructorInitializerStatements,
		constructorInsertPos
	};
}
function isAccessModifier(token) {
	return [
		TokenType._async,
		TokenType._get,
		TokenType._set,
		TokenType.plus,
		TokenType.minus,
		TokenType._readonly,
		TokenType._static,
		TokenType._public,
		TokenType._private,
		TokenType._protected,
		TokenType._override,
		TokenType._abstract,
		TokenType.star,
		TokenType._declare,
		TokenType.hash
	].includes(token.type);
}
function skipFieldName(tokens) {
	if (tokens.matches1(TokenType.bracketL)) {
		const classContextId = tokens.currentToken().contextId;
		if (classContextId == null) throw new Error("Expected class context ID on computed name open bracket.");
		while (!tokens.matchesContextIdAndLabel(TokenType.bracketR, classContextId)) tokens.nextToken();
		tokens.nextToken();
	} else tokens.nextToken();
}
// node_modules/sucrase/dist/esm/util/elideImportEquals.js
function elideImportEquals(tokens) {
	tokens.removeInitialToken();
	tokens.removeToken();
	tokens.removeToken();
	tokens.removeToken();
	if (tokens.matches1(TokenType.parenL)) {
		tokens.removeToken();
		tokens.removeToken();
		tokens.removeToken();
	} else while (tokens.matches1(TokenType.dot)) {
		tokens.removeToken();
		tokens.removeToken();
	}
}
// node_modules/sucrase/dist/esm/util/getDeclarationInfo.js
const EMPTY_DECLARATION_INFO = {
	typeDeclarations: new Set(),
	valueDeclarations: new Set()
};
function getDeclarationInfo(tokens) {
	const typeDeclarations = new Set();
	const valueDeclarations = new Set();
	for (let i = 0; i < tokens.tokens.length; i++) {
		const token = tokens.tokens[i];
		if (token.type === TokenType.name && isTopLevelDeclaration(token)) {
			if (token.isType) typeDeclarations.add(tokens.identifierNameForToken(token));
			else valueDeclarations.add(tokens.identifierNameForToken(token));
		}
	}
	return {
		typeDeclarations,
		valueDeclarations
	};
}
// node_modules/sucrase/dist/esm/util/isExportFrom.js
function isExportFrom(tokens) {
	let closeBraceIndex = tokens.currentIndex();
	while (!tokens.matches1AtIndex(closeBraceIndex, TokenType.braceR)) closeBraceIndex++;
	return tokens.matchesContextualAtIndex(closeBraceIndex + 1, ContextualKeyword._from) && tokens.matches1AtIndex(closeBraceIndex + 2, TokenType.string);
}
// node_modules/sucrase/dist/esm/util/removeMaybeImportAttributes.js
function removeMaybeImportAttributes(tokens) {
	if (tokens.matches2(TokenType._with, TokenType.braceL) || tokens.matches2(TokenType.name, TokenType.braceL) && tokens.matchesContextual(ContextualKeyword._assert)) {
		tokens.removeToken();
		tokens.removeToken();
		tokens.removeBalancedCode();
		tokens.removeToken();
	}
}
// node_modules/sucrase/dist/esm/util/shouldElideDefaultExport.js
function shouldElideDefaultExport(isTypeScriptTransformEnabled, keepUnusedImports, tokens, declarationInfo) {
	if (!isTypeScriptTransformEnabled || keepUnusedImports) return false;
	const exportToken = tokens.currentToken();
	if (exportToken.rhsEndIndex == null) throw new Error("Expected non-null rhsEndIndex on export token.");
	const numTokens = exportToken.rhsEndIndex - tokens.currentIndex();
	if (numTokens !== 3 && !(numTokens === 4 && tokens.matches1AtIndex(exportToken.rhsEndIndex - 1, TokenType.semi))) return false;
	const identifierToken = tokens.tokenAtRelativeIndex(2);
	if (identifierToken.type !== TokenType.name) return false;
	const exportedName = tokens.identifierNameForToken(identifierToken);
	return declarationInfo.typeDeclarations.has(exportedName) && !declarationInfo.valueDeclarations.has(exportedName);
}
// node_modules/sucrase/dist/esm/transformers/CJSImportTransformer.js
var CJSImportTransformer = class CJSImportTransformer extends Transformer {
	__init() {
		this.hadExport = false;
	}
	__init2() {
		this.hadNamedExport = false;
	}
	__init3() {
		this.hadDefaultExport = false;
	}
	constructor(rootTransformer, tokens, importProcessor, nameManager, helperManager, reactHotLoaderTransformer, enableLegacyBabel5ModuleInterop, enableLegacyTypeScriptModuleInterop, isTypeScriptTransformEnabled, isFlowTransformEnabled, preserveDynamicImport, keepUnusedImports) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.importProcessor = importProcessor;
		this.nameManager = nameManager;
		this.helperManager = helperManager;
		this.reactHotLoaderTransformer = reactHotLoaderTransformer;
		this.enableLegacyBabel5ModuleInterop = enableLegacyBabel5ModuleInterop;
		this.enableLegacyTypeScriptModuleInterop = enableLegacyTypeScriptModuleInterop;
		this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
		this.isFlowTransformEnabled = isFlowTransformEnabled;
		this.preserveDynamicImport = preserveDynamicImport;
		this.keepUnusedImports = keepUnusedImports;
		CJSImportTransformer.prototype.__init.call(this);
		CJSImportTransformer.prototype.__init2.call(this);
		CJSImportTransformer.prototype.__init3.call(this);
		this.declarationInfo = isTypeScriptTransformEnabled ? getDeclarationInfo(tokens) : EMPTY_DECLARATION_INFO;
	}
	getPrefixCode() {
		let prefix = "";
		if (this.hadExport) prefix += "Object.defineProperty(exports, \"__esModule\", {value: true});";
		return prefix;
	}
	getSuffixCode() {
		if (this.enableLegacyBabel5ModuleInterop && this.hadDefaultExport && !this.hadNamedExport) return "\nmodule.exports = exports.default;\n";
		return "";
	}
	process() {
		if (this.tokens.matches3(TokenType._import, TokenType.name, TokenType.eq)) return this.processImportEquals();
		if (this.tokens.matches1(TokenType._import)) {
			this.processImport();
			return true;
		}
		if (this.tokens.matches2(TokenType._export, TokenType.eq)) {
			this.tokens.replaceToken("module.exports");
			return true;
		}
		if (this.tokens.matches1(TokenType._export) && !this.tokens.currentToken().isType) {
			this.hadExport = true;
			return this.processExport();
		}
		if (this.tokens.matches2(TokenType.name, TokenType.postIncDec)) {
			if (this.processPostIncDec()) return true;
		}
		if (this.tokens.matches1(TokenType.name) || this.tokens.matches1(TokenType.jsxName)) return this.processIdentifier();
		if (this.tokens.matches1(TokenType.eq)) return this.processAssignment();
		if (this.tokens.matches1(TokenType.assign)) return this.processComplexAssignment();
		if (this.tokens.matches1(TokenType.preIncDec)) return this.processPreIncDec();
		return false;
	}
	processImportEquals() {
		const importName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		if (this.importProcessor.shouldAutomaticallyElideImportedName(importName)) elideImportEquals(this.tokens);
		else this.tokens.replaceToken("const");
		return true;
	}
	processImport() {
		if (this.tokens.matches2(TokenType._import, TokenType.parenL)) {
			if (this.preserveDynamicImport) {
				this.tokens.copyToken();
				return;
			}
			const requireWrapper = this.enableLegacyTypeScriptModuleInterop ? "" : `${this.helperManager.getHelperName("interopRequireWildcard")}(`;
			this.tokens.replaceToken(`Promise.resolve().then(() => ${requireWrapper}require`);
			const contextId = this.tokens.currentToken().contextId;
			if (contextId == null) throw new Error("Expected context ID on dynamic import invocation.");
			this.tokens.copyToken();
			while (!this.tokens.matchesContextIdAndLabel(TokenType.parenR, contextId)) this.rootTransformer.processToken();
			this.tokens.replaceToken(requireWrapper ? ")))" : "))");
			return;
		}
		if (this.removeImportAndDetectIfShouldElide()) this.tokens.removeToken();
		else {
			const path = this.tokens.stringValue();
			this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
			this.tokens.appendCode(this.importProcessor.claimImportCode(path));
		}
		removeMaybeImportAttributes(this.tokens);
		if (this.tokens.matches1(TokenType.semi)) this.tokens.removeToken();
	}
	removeImportAndDetectIfShouldElide() {
		this.tokens.removeInitialToken();
		if (this.tokens.matchesContextual(ContextualKeyword._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, TokenType.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, ContextualKeyword._from)) {
			this.removeRemainingImport();
			return true;
		}
		if (this.tokens.matches1(TokenType.name) || this.tokens.matches1(TokenType.star)) {
			this.removeRemainingImport();
			return false;
		}
		if (this.tokens.matches1(TokenType.string)) return false;
		let foundNonTypeImport = false;
		let foundAnyNamedImport = false;
		while (!this.tokens.matches1(TokenType.string)) {
			if (!foundNonTypeImport && this.tokens.matches1(TokenType.braceL) || this.tokens.matches1(TokenType.comma)) {
				this.tokens.removeToken();
				if (!this.tokens.matches1(TokenType.braceR)) foundAnyNamedImport = true;
				if (this.tokens.matches2(TokenType.name, TokenType.comma) || this.tokens.matches2(TokenType.name, TokenType.braceR) || this.tokens.matches4(TokenType.name, TokenType.name, TokenType.name, TokenType.comma) || this.tokens.matches4(TokenType.name, TokenType.name, TokenType.name, TokenType.braceR)) foundNonTypeImport = true;
			}
			this.tokens.removeToken();
		}
		if (this.keepUnusedImports) return false;
		if (this.isTypeScriptTransformEnabled) return !foundNonTypeImport;
		else if (this.isFlowTransformEnabled) return foundAnyNamedImport && !foundNonTypeImport;
		else return false;
	}
	removeRemainingImport() {
		while (!this.tokens.matches1(TokenType.string)) this.tokens.removeToken();
	}
	processIdentifier() {
		const token = this.tokens.currentToken();
		if (token.shadowsGlobal) return false;
		if (token.identifierRole === IdentifierRole.ObjectShorthand) return this.processObjectShorthand();
		if (token.identifierRole !== IdentifierRole.Access) return false;
		const replacement = this.importProcessor.getIdentifierReplacement(this.tokens.identifierNameForToken(token));
		if (!replacement) return false;
		let possibleOpenParenIndex = this.tokens.currentIndex() + 1;
		while (possibleOpenParenIndex < this.tokens.tokens.length && this.tokens.tokens[possibleOpenParenIndex].type === TokenType.parenR) possibleOpenParenIndex++;
		if (this.tokens.tokens[possibleOpenParenIndex].type === TokenType.parenL) {
			if (this.tokens.tokenAtRelativeIndex(1).type === TokenType.parenL && this.tokens.tokenAtRelativeIndex(-1).type !== TokenType._new) {
				this.tokens.replaceToken(`${replacement}.call(void 0, `);
				this.tokens.removeToken();
				this.rootTransformer.processBalancedCode();
				this.tokens.copyExpectedToken(TokenType.parenR);
			} else this.tokens.replaceToken(`(0, ${replacement})`);
		} else this.tokens.replaceToken(replacement);
		return true;
	}
	processObjectShorthand() {
		const identifier = this.tokens.identifierName();
		const replacement = this.importProcessor.getIdentifierReplacement(identifier);
		if (!replacement) return false;
		this.tokens.replaceToken(`${identifier}: ${replacement}`);
		return true;
	}
	processExport() {
		if (this.tokens.matches2(TokenType._export, TokenType._enum) || this.tokens.matches3(TokenType._export, TokenType._const, TokenType._enum)) {
			this.hadNamedExport = true;
			return false;
		}
		if (this.tokens.matches2(TokenType._export, TokenType._default)) {
			if (this.tokens.matches3(TokenType._export, TokenType._default, TokenType._enum)) {
				this.hadDefaultExport = true;
				return false;
			}
			this.processExportDefault();
			return true;
		} else if (this.tokens.matches2(TokenType._export, TokenType.braceL)) {
			this.processExportBindings();
			return true;
		} else if (this.tokens.matches2(TokenType._export, TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, ContextualKeyword._type)) {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			if (this.tokens.matches1(TokenType.braceL)) {
				while (!this.tokens.matches1(TokenType.braceR)) this.tokens.removeToken();
				this.tokens.removeToken();
			} else {
				this.tokens.removeToken();
				if (this.tokens.matches1(TokenType._as)) {
					this.tokens.removeToken();
					this.tokens.removeToken();
				}
			}
			if (this.tokens.matchesContextual(ContextualKeyword._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, TokenType.string)) {
				this.tokens.removeToken();
				this.tokens.removeToken();
				removeMaybeImportAttributes(this.tokens);
			}
			return true;
		}
		this.hadNamedExport = true;
		if (this.tokens.matches2(TokenType._export, TokenType._var) || this.tokens.matches2(TokenType._export, TokenType._let) || this.tokens.matches2(TokenType._export, TokenType._const)) {
			this.processExportVar();
			return true;
		} else if (this.tokens.matches2(TokenType._export, TokenType._function) || this.tokens.matches3(TokenType._export, TokenType.name, TokenType._function)) {
			this.processExportFunction();
			return true;
		} else if (this.tokens.matches2(TokenType._export, TokenType._class) || this.tokens.matches3(TokenType._export, TokenType._abstract, TokenType._class) || this.tokens.matches2(TokenType._export, TokenType.at)) {
			this.processExportClass();
			return true;
		} else if (this.tokens.matches2(TokenType._export, TokenType.star)) {
			this.processExportStar();
			return true;
		} else throw new Error("Unrecognized export syntax.");
	}
	processAssignment() {
		const index = this.tokens.currentIndex();
		const identifierToken = this.tokens.tokens[index - 1];
		if (identifierToken.isType || identifierToken.type !== TokenType.name) return false;
		if (identifierToken.shadowsGlobal) return false;
		if (index >= 2 && this.tokens.matches1AtIndex(index - 2, TokenType.dot)) return false;
		if (index >= 2 && [
			TokenType._var,
			TokenType._let,
			TokenType._const
		].includes(this.tokens.tokens[index - 2].type)) return false;
		const assignmentSnippet = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(identifierToken));
		if (!assignmentSnippet) return false;
		this.tokens.copyToken();
		this.tokens.appendCode(` ${assignmentSnippet} =`);
		return true;
	}
	processComplexAssignment() {
		const index = this.tokens.currentIndex();
		const identifierToken = this.tokens.tokens[index - 1];
		if (identifierToken.type !== TokenType.name) return false;
		if (identifierToken.shadowsGlobal) return false;
		if (index >= 2 && this.tokens.matches1AtIndex(index - 2, TokenType.dot)) return false;
		const assignmentSnippet = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(identifierToken));
		if (!assignmentSnippet) return false;
		this.tokens.appendCode(` = ${assignmentSnippet}`);
		this.tokens.copyToken();
		return true;
	}
	processPreIncDec() {
		const index = this.tokens.currentIndex();
		const identifierToken = this.tokens.tokens[index + 1];
		if (identifierToken.type !== TokenType.name) return false;
		if (identifierToken.shadowsGlobal) return false;
		if (index + 2 < this.tokens.tokens.length && (this.tokens.matches1AtIndex(index + 2, TokenType.dot) || this.tokens.matches1AtIndex(index + 2, TokenType.bracketL) || this.tokens.matches1AtIndex(index + 2, TokenType.parenL))) return false;
		const identifierName = this.tokens.identifierNameForToken(identifierToken);
		const assignmentSnippet = this.importProcessor.resolveExportBinding(identifierName);
		if (!assignmentSnippet) return false;
		this.tokens.appendCode(`${assignmentSnippet} = `);
		this.tokens.copyToken();
		return true;
	}
	processPostIncDec() {
		const index = this.tokens.currentIndex();
		const identifierToken = this.tokens.tokens[index];
		const operatorToken = this.tokens.tokens[index + 1];
		if (identifierToken.type !== TokenType.name) return false;
		if (identifierToken.shadowsGlobal) return false;
		if (index >= 1 && this.tokens.matches1AtIndex(index - 1, TokenType.dot)) return false;
		const identifierName = this.tokens.identifierNameForToken(identifierToken);
		const assignmentSnippet = this.importProcessor.resolveExportBinding(identifierName);
		if (!assignmentSnippet) return false;
		const operatorCode = this.tokens.rawCodeForToken(operatorToken);
		const base = this.importProcessor.getIdentifierReplacement(identifierName) || identifierName;
		if (operatorCode === "++") this.tokens.replaceToken(`(${base} = ${assignmentSnippet} = ${base} + 1, ${base} - 1)`);
		else if (operatorCode === "--") this.tokens.replaceToken(`(${base} = ${assignmentSnippet} = ${base} - 1, ${base} + 1)`);
		else throw new Error(`Unexpected operator: ${operatorCode}`);
		this.tokens.removeToken();
		return true;
	}
	processExportDefault() {
		let exportedRuntimeValue = true;
		if (this.tokens.matches4(TokenType._export, TokenType._default, TokenType._function, TokenType.name) || this.tokens.matches5(TokenType._export, TokenType._default, TokenType.name, TokenType._function, TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, ContextualKeyword._async)) {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			const name = this.processNamedFunction();
			this.tokens.appendCode(` exports.default = ${name};`);
		} else if (this.tokens.matches4(TokenType._export, TokenType._default, TokenType._class, TokenType.name) || this.tokens.matches5(TokenType._export, TokenType._default, TokenType._abstract, TokenType._class, TokenType.name) || this.tokens.matches3(TokenType._export, TokenType._default, TokenType.at)) {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			this.copyDecorators();
			if (this.tokens.matches1(TokenType._abstract)) this.tokens.removeToken();
			const name = this.rootTransformer.processNamedClass();
			this.tokens.appendCode(` exports.default = ${name};`);
		} else if (shouldElideDefaultExport(this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) {
			exportedRuntimeValue = false;
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			this.tokens.removeToken();
		} else if (this.reactHotLoaderTransformer) {
			const defaultVarName = this.nameManager.claimFreeName("_default");
			this.tokens.replaceToken(`let ${defaultVarName}; exports.`);
			this.tokens.copyToken();
			this.tokens.appendCode(` = ${defaultVarName} =`);
			this.reactHotLoaderTransformer.setExtractedDefaultExportName(defaultVarName);
		} else {
			this.tokens.replaceToken("exports.");
			this.tokens.copyToken();
			this.tokens.appendCode(" =");
		}
		if (exportedRuntimeValue) this.hadDefaultExport = true;
	}
	copyDecorators() {
		while (this.tokens.matches1(TokenType.at)) {
			this.tokens.copyToken();
			if (this.tokens.matches1(TokenType.parenL)) {
				this.tokens.copyExpectedToken(TokenType.parenL);
				this.rootTransformer.processBalancedCode();
				this.tokens.copyExpectedToken(TokenType.parenR);
			} else {
				this.tokens.copyExpectedToken(TokenType.name);
				while (this.tokens.matches1(TokenType.dot)) {
					this.tokens.copyExpectedToken(TokenType.dot);
					this.tokens.copyExpectedToken(TokenType.name);
				}
				if (this.tokens.matches1(TokenType.parenL)) {
					this.tokens.copyExpectedToken(TokenType.parenL);
					this.rootTransformer.processBalancedCode();
					this.tokens.copyExpectedToken(TokenType.parenR);
				}
			}
		}
	}
	processExportVar() {
		if (this.isSimpleExportVar()) this.processSimpleExportVar();
		else this.processComplexExportVar();
	}
	isSimpleExportVar() {
		let tokenIndex = this.tokens.currentIndex();
		tokenIndex++;
		tokenIndex++;
		if (!this.tokens.matches1AtIndex(tokenIndex, TokenType.name)) return false;
		tokenIndex++;
		while (tokenIndex < this.tokens.tokens.length && this.tokens.tokens[tokenIndex].isType) tokenIndex++;
		if (!this.tokens.matches1AtIndex(tokenIndex, TokenType.eq)) return false;
		return true;
	}
	processSimpleExportVar() {
		this.tokens.removeInitialToken();
		this.tokens.copyToken();
		const varName = this.tokens.identifierName();
		while (!this.tokens.matches1(TokenType.eq)) this.rootTransformer.processToken();
		const endIndex = this.tokens.currentToken().rhsEndIndex;
		if (endIndex == null) throw new Error("Expected = token with an end index.");
		while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
		this.tokens.appendCode(`; exports.${varName} = ${varName}`);
	}
	processComplexExportVar() {
		this.tokens.removeInitialToken();
		this.tokens.removeToken();
		const needsParens = this.tokens.matches1(TokenType.braceL);
		if (needsParens) this.tokens.appendCode("(");
		let depth = 0;
		while (true) if (this.tokens.matches1(TokenType.braceL) || this.tokens.matches1(TokenType.dollarBraceL) || this.tokens.matches1(TokenType.bracketL)) {
			depth++;
			this.tokens.copyToken();
		} else if (this.tokens.matches1(TokenType.braceR) || this.tokens.matches1(TokenType.bracketR)) {
			depth--;
			this.tokens.copyToken();
		} else if (depth === 0 && !this.tokens.matches1(TokenType.name) && !this.tokens.currentToken().isType) break;
		else if (this.tokens.matches1(TokenType.eq)) {
			const endIndex = this.tokens.currentToken().rhsEndIndex;
			if (endIndex == null) throw new Error("Expected = token with an end index.");
			while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
		} else {
			const token = this.tokens.currentToken();
			if (isDeclaration(token)) {
				const name = this.tokens.identifierName();
				let replacement = this.importProcessor.getIdentifierReplacement(name);
				if (replacement === null) throw new Error(`Expected a replacement for ${name} in \`export var\` syntax.`);
				if (isObjectShorthandDeclaration(token)) replacement = `${name}: ${replacement}`;
				this.tokens.replaceToken(replacement);
			} else this.rootTransformer.processToken();
		}
		if (needsParens) {
			const endIndex = this.tokens.currentToken().rhsEndIndex;
			if (endIndex == null) throw new Error("Expected = token with an end index.");
			while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
			this.tokens.appendCode(")");
		}
	}
	processExportFunction() {
		this.tokens.replaceToken("");
		const name = this.processNamedFunction();
		this.tokens.appendCode(` exports.${name} = ${name};`);
	}
	processNamedFunction() {
		if (this.tokens.matches1(TokenType._function)) this.tokens.copyToken();
		else if (this.tokens.matches2(TokenType.name, TokenType._function)) {
			if (!this.tokens.matchesContextual(ContextualKeyword._async)) throw new Error("Expected async keyword in function export.");
			this.tokens.copyToken();
			this.tokens.copyToken();
		}
		if (this.tokens.matches1(TokenType.star)) this.tokens.copyToken();
		if (!this.tokens.matches1(TokenType.name)) throw new Error("Expected identifier for exported function name.");
		const name = this.tokens.identifierName();
		this.tokens.copyToken();
		if (this.tokens.currentToken().isType) {
			this.tokens.removeInitialToken();
			while (this.tokens.currentToken().isType) this.tokens.removeToken();
		}
		this.tokens.copyExpectedToken(TokenType.parenL);
		this.rootTransformer.processBalancedCode();
		this.tokens.copyExpectedToken(TokenType.parenR);
		this.rootTransformer.processPossibleTypeRange();
		this.tokens.copyExpectedToken(TokenType.braceL);
		this.rootTransformer.processBalancedCode();
		this.tokens.copyExpectedToken(TokenType.braceR);
		return name;
	}
	processExportClass() {
		this.tokens.removeInitialToken();
		this.copyDecorators();
		if (this.tokens.matches1(TokenType._abstract)) this.tokens.removeToken();
		const name = this.rootTransformer.processNamedClass();
		this.tokens.appendCode(` exports.${name} = ${name};`);
	}
	processExportBindings() {
		this.tokens.removeInitialToken();
		this.tokens.removeToken();
		const isReExport = isExportFrom(this.tokens);
		const exportStatements = [];
		while (true) {
			if (this.tokens.matches1(TokenType.braceR)) {
				this.tokens.removeToken();
				break;
			}
			const specifierInfo = getImportExportSpecifierInfo(this.tokens);
			while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
			if (!(specifierInfo.isType || !isReExport && this.shouldElideExportedIdentifier(specifierInfo.leftName))) {
				const exportedName = specifierInfo.rightName;
				if (exportedName === "default") this.hadDefaultExport = true;
				else this.hadNamedExport = true;
				const localName = specifierInfo.leftName;
				const newLocalName = this.importProcessor.getIdentifierReplacement(localName);
				exportStatements.push(`exports.${exportedName} = ${newLocalName || localName};`);
			}
			if (this.tokens.matches1(TokenType.braceR)) {
				this.tokens.removeToken();
				break;
			}
			if (this.tokens.matches2(TokenType.comma, TokenType.braceR)) {
				this.tokens.removeToken();
				this.tokens.removeToken();
				break;
			} else if (this.tokens.matches1(TokenType.comma)) this.tokens.removeToken();
			else throw new Error(`Unexpected token: ${JSON.stringify(this.tokens.currentToken())}`);
		}
		if (this.tokens.matchesContextual(ContextualKeyword._from)) {
			this.tokens.removeToken();
			const path = this.tokens.stringValue();
			this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
			removeMaybeImportAttributes(this.tokens);
		} else this.tokens.appendCode(exportStatements.join(" "));
		if (this.tokens.matches1(TokenType.semi)) this.tokens.removeToken();
	}
	processExportStar() {
		this.tokens.removeInitialToken();
		while (!this.tokens.matches1(TokenType.string)) this.tokens.removeToken();
		const path = this.tokens.stringValue();
		this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
		removeMaybeImportAttributes(this.tokens);
		if (this.tokens.matches1(TokenType.semi)) this.tokens.removeToken();
	}
	shouldElideExportedIdentifier(name) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.declarationInfo.valueDeclarations.has(name);
	}
};
// node_modules/sucrase/dist/esm/transformers/ESMImportTransformer.js
var ESMImportTransformer = class extends Transformer {
	constructor(tokens, nameManager, helperManager, reactHotLoaderTransformer, isTypeScriptTransformEnabled, isFlowTransformEnabled, keepUnusedImports, options) {
		super();
		this.tokens = tokens;
		this.nameManager = nameManager;
		this.helperManager = helperManager;
		this.reactHotLoaderTransformer = reactHotLoaderTransformer;
		this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
		this.isFlowTransformEnabled = isFlowTransformEnabled;
		this.keepUnusedImports = keepUnusedImports;
		this.nonTypeIdentifiers = isTypeScriptTransformEnabled && !keepUnusedImports ? getNonTypeIdentifiers(tokens, options) : new Set();
		this.declarationInfo = isTypeScriptTransformEnabled && !keepUnusedImports ? getDeclarationInfo(tokens) : EMPTY_DECLARATION_INFO;
		this.injectCreateRequireForImportRequire = Boolean(options.injectCreateRequireForImportRequire);
	}
	process() {
		if (this.tokens.matches3(TokenType._import, TokenType.name, TokenType.eq)) return this.processImportEquals();
		if (this.tokens.matches4(TokenType._import, TokenType.name, TokenType.name, TokenType.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, ContextualKeyword._type)) {
			this.tokens.removeInitialToken();
			for (let i = 0; i < 7; i++) this.tokens.removeToken();
			return true;
		}
		if (this.tokens.matches2(TokenType._export, TokenType.eq)) {
			this.tokens.replaceToken("module.exports");
			return true;
		}
		if (this.tokens.matches5(TokenType._export, TokenType._import, TokenType.name, TokenType.name, TokenType.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, ContextualKeyword._type)) {
			this.tokens.removeInitialToken();
			for (let i = 0; i < 8; i++) this.tokens.removeToken();
			return true;
		}
		if (this.tokens.matches1(TokenType._import)) return this.processImport();
		if (this.tokens.matches2(TokenType._export, TokenType._default)) return this.processExportDefault();
		if (this.tokens.matches2(TokenType._export, TokenType.braceL)) return this.processNamedExports();
		if (this.tokens.matches2(TokenType._export, TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, ContextualKeyword._type)) {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			if (this.tokens.matches1(TokenType.braceL)) {
				while (!this.tokens.matches1(TokenType.braceR)) this.tokens.removeToken();
				this.tokens.removeToken();
			} else {
				this.tokens.removeToken();
				if (this.tokens.matches1(TokenType._as)) {
					this.tokens.removeToken();
					this.tokens.removeToken();
				}
			}
			if (this.tokens.matchesContextual(ContextualKeyword._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, TokenType.string)) {
				this.tokens.removeToken();
				this.tokens.removeToken();
				removeMaybeImportAttributes(this.tokens);
			}
			return true;
		}
		return false;
	}
	processImportEquals() {
		const importName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		if (this.shouldAutomaticallyElideImportedName(importName)) elideImportEquals(this.tokens);
		else if (this.injectCreateRequireForImportRequire) {
			this.tokens.replaceToken("const");
			this.tokens.copyToken();
			this.tokens.copyToken();
			this.tokens.replaceToken(this.helperManager.getHelperName("require"));
		} else this.tokens.replaceToken("const");
		return true;
	}
	processImport() {
		if (this.tokens.matches2(TokenType._import, TokenType.parenL)) return false;
		const snapshot = this.tokens.snapshot();
		if (this.removeImportTypeBindings()) {
			this.tokens.restoreToSnapshot(snapshot);
			while (!this.tokens.matches1(TokenType.string)) this.tokens.removeToken();
			this.tokens.removeToken();
			removeMaybeImportAttributes(this.tokens);
			if (this.tokens.matches1(TokenType.semi)) this.tokens.removeToken();
		}
		return true;
	}
	removeImportTypeBindings() {
		this.tokens.copyExpectedToken(TokenType._import);
		if (this.tokens.matchesContextual(ContextualKeyword._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, TokenType.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, ContextualKeyword._from)) return true;
		if (this.tokens.matches1(TokenType.string)) {
			this.tokens.copyToken();
			return false;
		}
		if (this.tokens.matchesContextual(ContextualKeyword._module) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, ContextualKeyword._from)) this.tokens.copyToken();
		let foundNonTypeImport = false;
		let foundAnyNamedImport = false;
		let needsComma = false;
		if (this.tokens.matches1(TokenType.name)) {
			if (this.shouldAutomaticallyElideImportedName(this.tokens.identifierName())) {
				this.tokens.removeToken();
				if (this.tokens.matches1(TokenType.comma)) this.tokens.removeToken();
			} else {
				foundNonTypeImport = true;
				this.tokens.copyToken();
				if (this.tokens.matches1(TokenType.comma)) {
					needsComma = true;
					this.tokens.removeToken();
				}
			}
		}
		if (this.tokens.matches1(TokenType.star)) {
			if (this.shouldAutomaticallyElideImportedName(this.tokens.identifierNameAtRelativeIndex(2))) {
				this.tokens.removeToken();
				this.tokens.removeToken();
				this.tokens.removeToken();
			} else {
				if (needsComma) this.tokens.appendCode(",");
				foundNonTypeImport = true;
				this.tokens.copyExpectedToken(TokenType.star);
				this.tokens.copyExpectedToken(TokenType.name);
				this.tokens.copyExpectedToken(TokenType.name);
			}
		} else if (this.tokens.matches1(TokenType.braceL)) {
			if (needsComma) this.tokens.appendCode(",");
			this.tokens.copyToken();
			while (!this.tokens.matches1(TokenType.braceR)) {
				foundAnyNamedImport = true;
				const specifierInfo = getImportExportSpecifierInfo(this.tokens);
				if (specifierInfo.isType || this.shouldAutomaticallyElideImportedName(specifierInfo.rightName)) {
					while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
					if (this.tokens.matches1(TokenType.comma)) this.tokens.removeToken();
				} else {
					foundNonTypeImport = true;
					while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.copyToken();
					if (this.tokens.matches1(TokenType.comma)) this.tokens.copyToken();
				}
			}
			this.tokens.copyExpectedToken(TokenType.braceR);
		}
		if (this.keepUnusedImports) return false;
		if (this.isTypeScriptTransformEnabled) return !foundNonTypeImport;
		else if (this.isFlowTransformEnabled) return foundAnyNamedImport && !foundNonTypeImport;
		else return false;
	}
	shouldAutomaticallyElideImportedName(name) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(name);
	}
	processExportDefault() {
		if (shouldElideDefaultExport(this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			this.tokens.removeToken();
			return true;
		}
		if (!(this.tokens.matches4(TokenType._export, TokenType._default, TokenType._function, TokenType.name) || this.tokens.matches5(TokenType._export, TokenType._default, TokenType.name, TokenType._function, TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, ContextualKeyword._async) || this.tokens.matches4(TokenType._export, TokenType._default, TokenType._class, TokenType.name) || this.tokens.matches5(TokenType._export, TokenType._default, TokenType._abstract, TokenType._class, TokenType.name)) && this.reactHotLoaderTransformer) {
			const defaultVarName = this.nameManager.claimFreeName("_default");
			this.tokens.replaceToken(`let ${defaultVarName}; export`);
			this.tokens.copyToken();
			this.tokens.appendCode(` ${defaultVarName} =`);
			this.reactHotLoaderTransformer.setExtractedDefaultExportName(defaultVarName);
			return true;
		}
		return false;
	}
	processNamedExports() {
		if (!this.isTypeScriptTransformEnabled) return false;
		this.tokens.copyExpectedToken(TokenType._export);
		this.tokens.copyExpectedToken(TokenType.braceL);
		const isReExport = isExportFrom(this.tokens);
		let foundNonTypeExport = false;
		while (!this.tokens.matches1(TokenType.braceR)) {
			const specifierInfo = getImportExportSpecifierInfo(this.tokens);
			if (specifierInfo.isType || !isReExport && this.shouldElideExportedName(specifierInfo.leftName)) {
				while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
				if (this.tokens.matches1(TokenType.comma)) this.tokens.removeToken();
			} else {
				foundNonTypeExport = true;
				while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.copyToken();
				if (this.tokens.matches1(TokenType.comma)) this.tokens.copyToken();
			}
		}
		this.tokens.copyExpectedToken(TokenType.braceR);
		if (!this.keepUnusedImports && isReExport && !foundNonTypeExport) {
			this.tokens.removeToken();
			this.tokens.removeToken();
			removeMaybeImportAttributes(this.tokens);
		}
		return true;
	}
	shouldElideExportedName(name) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && this.declarationInfo.typeDeclarations.has(name) && !this.declarationInfo.valueDeclarations.has(name);
	}
};
// node_modules/sucrase/dist/esm/transformers/FlowTransformer.js
var FlowTransformer = class extends Transformer {
	constructor(rootTransformer, tokens, isImportsTransformEnabled) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.isImportsTransformEnabled = isImportsTransformEnabled;
	}
	process() {
		if (this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange()) return true;
		if (this.tokens.matches1(TokenType._enum)) {
			this.processEnum();
			return true;
		}
		if (this.tokens.matches2(TokenType._export, TokenType._enum)) {
			this.processNamedExportEnum();
			return true;
		}
		if (this.tokens.matches3(TokenType._export, TokenType._default, TokenType._enum)) {
			this.processDefaultExportEnum();
			return true;
		}
		return false;
	}
	processNamedExportEnum() {
		if (this.isImportsTransformEnabled) {
			this.tokens.removeInitialToken();
			const enumName = this.tokens.identifierNameAtRelativeIndex(1);
			this.processEnum();
			this.tokens.appendCode(` exports.${enumName} = ${enumName};`);
		} else {
			this.tokens.copyToken();
			this.processEnum();
		}
	}
	processDefaultExportEnum() {
		this.tokens.removeInitialToken();
		this.tokens.removeToken();
		const enumName = this.tokens.identifierNameAtRelativeIndex(1);
		this.processEnum();
		if (this.isImportsTransformEnabled) this.tokens.appendCode(` exports.default = ${enumName};`);
		else this.tokens.appendCode(` export default ${enumName};`);
	}
	processEnum() {
		this.tokens.replaceToken("const");
		this.tokens.copyExpectedToken(TokenType.name);
		let isSymbolEnum = false;
		if (this.tokens.matchesContextual(ContextualKeyword._of)) {
			this.tokens.removeToken();
			isSymbolEnum = this.tokens.matchesContextual(ContextualKeyword._symbol);
			this.tokens.removeToken();
		}
		const hasInitializers = this.tokens.matches3(TokenType.braceL, TokenType.name, TokenType.eq);
		this.tokens.appendCode(" = require(\"flow-enums-runtime\")");
		const isMirrored = !isSymbolEnum && !hasInitializers;
		this.tokens.replaceTokenTrimmingLeftWhitespace(isMirrored ? ".Mirrored([" : "({");
		while (!this.tokens.matches1(TokenType.braceR)) {
			if (this.tokens.matches1(TokenType.ellipsis)) {
				this.tokens.removeToken();
				break;
			}
			this.processEnumElement(isSymbolEnum, hasInitializers);
			if (this.tokens.matches1(TokenType.comma)) this.tokens.copyToken();
		}
		this.tokens.replaceToken(isMirrored ? "]);" : "});");
	}
	processEnumElement(isSymbolEnum, hasInitializers) {
		if (isSymbolEnum) {
			const elementName = this.tokens.identifierName();
			this.tokens.copyToken();
			this.tokens.appendCode(`: Symbol("${elementName}")`);
		} else if (hasInitializers) {
			this.tokens.copyToken();
			this.tokens.replaceTokenTrimmingLeftWhitespace(":");
			this.tokens.copyToken();
		} else this.tokens.replaceToken(`"${this.tokens.identifierName()}"`);
	}
};
// node_modules/sucrase/dist/esm/transformers/JestHoistTransformer.js
function _optionalChain(ops) {
	let lastAccessLHS = void 0;
	let value = ops[0];
	let i = 1;
	while (i < ops.length) {
		const op = ops[i];
		const fn = ops[i + 1];
		i += 2;
		if ((op === "optionalAccess" || op === "optionalCall") && value == null) return;
		if (op === "access" || op === "optionalAccess") {
			lastAccessLHS = value;
			value = fn(value);
		} else if (op === "call" || op === "optionalCall") {
			value = fn((...args) => value.call(lastAccessLHS, ...args));
			lastAccessLHS = void 0;
		}
	}
	return value;
}
const JEST_GLOBAL_NAME = "jest";
const HOISTED_METHODS = [
	"mock",
	"unmock",
	"enableAutomock",
	"disableAutomock"
];
var JestHoistTransformer = class JestHoistTransformer extends Transformer {
	__init() {
		this.hoistedFunctionNames = [];
	}
	constructor(rootTransformer, tokens, nameManager, importProcessor) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.nameManager = nameManager;
		this.importProcessor = importProcessor;
		JestHoistTransformer.prototype.__init.call(this);
	}
	process() {
		if (this.tokens.currentToken().scopeDepth === 0 && this.tokens.matches4(TokenType.name, TokenType.dot, TokenType.name, TokenType.parenL) && this.tokens.identifierName() === JEST_GLOBAL_NAME) {
			if (_optionalChain([
				this,
				"access",
				(_) => _.importProcessor,
				"optionalAccess",
				(_2) => _2.getGlobalNames,
				"call",
				(_3) => _3(),
				"optionalAccess",
				(_4) => _4.has,
				"call",
				(_5) => _5(JEST_GLOBAL_NAME)
			])) return false;
			return this.extractHoistedCalls();
		}
		return false;
	}
	getHoistedCode() {
		if (this.hoistedFunctionNames.length > 0) return this.hoistedFunctionNames.map((name) => `${name}();`).join("");
		return "";
	}
	extractHoistedCalls() {
		this.tokens.removeToken();
		let followsNonHoistedJestCall = false;
		while (this.tokens.matches3(TokenType.dot, TokenType.name, TokenType.parenL)) {
			const methodName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
			if (HOISTED_METHODS.includes(methodName)) {
				const hoistedFunctionName = this.nameManager.claimFreeName("__jestHoist");
				this.hoistedFunctionNames.push(hoistedFunctionName);
				this.tokens.replaceToken(`function ${hoistedFunctionName}(){${JEST_GLOBAL_NAME}.`);
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.rootTransformer.processBalancedCode();
				this.tokens.copyExpectedToken(TokenType.parenR);
				this.tokens.appendCode(";}");
				followsNonHoistedJestCall = false;
			} else {
				if (followsNonHoistedJestCall) this.tokens.copyToken();
				else this.tokens.replaceToken(`${JEST_GLOBAL_NAME}.`);
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.rootTransformer.processBalancedCode();
				this.tokens.copyExpectedToken(TokenType.parenR);
				followsNonHoistedJestCall = true;
			}
		}
		return true;
	}
};
// node_modules/sucrase/dist/esm/transformers/NumericSeparatorTransformer.js
var NumericSeparatorTransformer = class extends Transformer {
	constructor(tokens) {
		super();
		this.tokens = tokens;
	}
	process() {
		if (this.tokens.matches1(TokenType.num)) {
			const code = this.tokens.currentTokenCode();
			if (code.includes("_")) {
				this.tokens.replaceToken(code.replace(/_/g, ""));
				return true;
			}
		}
		return false;
	}
};
// node_modules/sucrase/dist/esm/transformers/OptionalCatchBindingTransformer.js
var OptionalCatchBindingTransformer = class extends Transformer {
	constructor(tokens, nameManager) {
		super();
		this.tokens = tokens;
		this.nameManager = nameManager;
	}
	process() {
		if (this.tokens.matches2(TokenType._catch, TokenType.braceL)) {
			this.tokens.copyToken();
			this.tokens.appendCode(` (${this.nameManager.claimFreeName("e")})`);
			return true;
		}
		return false;
	}
};
// node_modules/sucrase/dist/esm/transformers/OptionalChainingNullishTransformer.js
var OptionalChainingNullishTransformer = class extends Transformer {
	constructor(tokens, nameManager) {
		super();
		this.tokens = tokens;
		this.nameManager = nameManager;
	}
	process() {
		if (this.tokens.matches1(TokenType.nullishCoalescing)) {
			const token = this.tokens.currentToken();
			if (this.tokens.tokens[token.nullishStartIndex].isAsyncOperation) this.tokens.replaceTokenTrimmingLeftWhitespace(", async () => (");
			else this.tokens.replaceTokenTrimmingLeftWhitespace(", () => (");
			return true;
		}
		if (this.tokens.matches1(TokenType._delete)) {
			if (this.tokens.tokenAtRelativeIndex(1).isOptionalChainStart) {
				this.tokens.removeInitialToken();
				return true;
			}
		}
		const chainStart = this.tokens.currentToken().subscriptStartIndex;
		if (chainStart != null && this.tokens.tokens[chainStart].isOptionalChainStart && this.tokens.tokenAtRelativeIndex(-1).type !== TokenType._super) {
			const param = this.nameManager.claimFreeName("_");
			let arrowStartSnippet;
			if (chainStart > 0 && this.tokens.matches1AtIndex(chainStart - 1, TokenType._delete) && this.isLastSubscriptInChain()) arrowStartSnippet = `${param} => delete ${param}`;
			else arrowStartSnippet = `${param} => ${param}`;
			if (this.tokens.tokens[chainStart].isAsyncOperation) arrowStartSnippet = `async ${arrowStartSnippet}`;
			if (this.tokens.matches2(TokenType.questionDot, TokenType.parenL) || this.tokens.matches2(TokenType.questionDot, TokenType.lessThan)) {
				if (this.justSkippedSuper()) this.tokens.appendCode(".bind(this)");
				this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalCall', ${arrowStartSnippet}`);
			} else if (this.tokens.matches2(TokenType.questionDot, TokenType.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${arrowStartSnippet}`);
			else if (this.tokens.matches1(TokenType.questionDot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${arrowStartSnippet}.`);
			else if (this.tokens.matches1(TokenType.dot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${arrowStartSnippet}.`);
			else if (this.tokens.matches1(TokenType.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${arrowStartSnippet}[`);
			else if (this.tokens.matches1(TokenType.parenL)) {
				if (this.justSkippedSuper()) this.tokens.appendCode(".bind(this)");
				this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'call', ${arrowStartSnippet}(`);
			} else throw new Error("Unexpected subscript operator in optional chain.");
			return true;
		}
		return false;
	}
	isLastSubscriptInChain() {
		let depth = 0;
		for (let i = this.tokens.currentIndex() + 1;; i++) {
			if (i >= this.tokens.tokens.length) throw new Error("Reached the end of the code while finding the end of the access chain.");
			if (this.tokens.tokens[i].isOptionalChainStart) depth++;
			else if (this.tokens.tokens[i].isOptionalChainEnd) depth--;
			if (depth < 0) return true;
			if (depth === 0 && this.tokens.tokens[i].subscriptStartIndex != null) return false;
		}
	}
	justSkippedSuper() {
		let depth = 0;
		let index = this.tokens.currentIndex() - 1;
		while (true) {
			if (index < 0) throw new Error("Reached the start of the code while finding the start of the access chain.");
			if (this.tokens.tokens[index].isOptionalChainStart) depth--;
			else if (this.tokens.tokens[index].isOptionalChainEnd) depth++;
			if (depth < 0) return false;
			if (depth === 0 && this.tokens.tokens[index].subscriptStartIndex != null) return this.tokens.tokens[index - 1].type === TokenType._super;
			index--;
		}
	}
};
// node_modules/sucrase/dist/esm/transformers/ReactDisplayNameTransformer.js
var ReactDisplayNameTransformer = class extends Transformer {
	constructor(rootTransformer, tokens, importProcessor, options) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.importProcessor = importProcessor;
		this.options = options;
	}
	process() {
		const startIndex = this.tokens.currentIndex();
		if (this.tokens.identifierName() === "createReactClass") {
			const newName = this.importProcessor && this.importProcessor.getIdentifierReplacement("createReactClass");
			if (newName) this.tokens.replaceToken(`(0, ${newName})`);
			else this.tokens.copyToken();
			this.tryProcessCreateClassCall(startIndex);
			return true;
		}
		if (this.tokens.matches3(TokenType.name, TokenType.dot, TokenType.name) && this.tokens.identifierName() === "React" && this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 2) === "createClass") {
			const newName = this.importProcessor ? this.importProcessor.getIdentifierReplacement("React") || "React" : "React";
			if (newName) {
				this.tokens.replaceToken(newName);
				this.tokens.copyToken();
				this.tokens.copyToken();
			} else {
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.tokens.copyToken();
			}
			this.tryProcessCreateClassCall(startIndex);
			return true;
		}
		return false;
	}
	tryProcessCreateClassCall(startIndex) {
		const displayName = this.findDisplayName(startIndex);
		if (!displayName) return;
		if (this.classNeedsDisplayName()) {
			this.tokens.copyExpectedToken(TokenType.parenL);
			this.tokens.copyExpectedToken(TokenType.braceL);
			this.tokens.appendCode(`displayName: '${displayName}',`);
			this.rootTransformer.processBalancedCode();
			this.tokens.copyExpectedToken(TokenType.braceR);
			this.tokens.copyExpectedToken(TokenType.parenR);
		}
	}
	findDisplayName(startIndex) {
		if (startIndex < 2) return null;
		if (this.tokens.matches2AtIndex(startIndex - 2, TokenType.name, TokenType.eq)) return this.tokens.identifierNameAtIndex(startIndex - 2);
		if (startIndex >= 2 && this.tokens.tokens[startIndex - 2].identifierRole === IdentifierRole.ObjectKey) return this.tokens.identifierNameAtIndex(startIndex - 2);
		if (this.tokens.matches2AtIndex(startIndex - 2, TokenType._export, TokenType._default)) return this.getDisplayNameFromFilename();
		return null;
	}
	getDisplayNameFromFilename() {
		const pathSegments = (this.options.filePath || "unknown").split("/");
		const filename = pathSegments[pathSegments.length - 1];
		const dotIndex = filename.lastIndexOf(".");
		const baseFilename = dotIndex === -1 ? filename : filename.slice(0, dotIndex);
		if (baseFilename === "index" && pathSegments[pathSegments.length - 2]) return pathSegments[pathSegments.length - 2];
		else return baseFilename;
	}
	classNeedsDisplayName() {
		let index = this.tokens.currentIndex();
		if (!this.tokens.matches2(TokenType.parenL, TokenType.braceL)) return false;
		const objectStartIndex = index + 1;
		const objectContextId = this.tokens.tokens[objectStartIndex].contextId;
		if (objectContextId == null) throw new Error("Expected non-null context ID on object open-brace.");
		for (; index < this.tokens.tokens.length; index++) {
			const token = this.tokens.tokens[index];
			if (token.type === TokenType.braceR && token.contextId === objectContextId) {
				index++;
				break;
			}
			if (this.tokens.identifierNameAtIndex(index) === "displayName" && this.tokens.tokens[index].identifierRole === IdentifierRole.ObjectKey && token.contextId === objectContextId) return false;
		}
		if (index === this.tokens.tokens.length) throw new Error("Unexpected end of input when processing React class.");
		return this.tokens.matches1AtIndex(index, TokenType.parenR) || this.tokens.matches2AtIndex(index, TokenType.comma, TokenType.parenR);
	}
};
// node_modules/sucrase/dist/esm/transformers/ReactHotLoaderTransformer.js
var ReactHotLoaderTransformer = class ReactHotLoaderTransformer extends Transformer {
	__init() {
		this.extractedDefaultExportName = null;
	}
	constructor(tokens, filePath) {
		super();
		this.tokens = tokens;
		this.filePath = filePath;
		ReactHotLoaderTransformer.prototype.__init.call(this);
	}
	setExtractedDefaultExportName(extractedDefaultExportName) {
		this.extractedDefaultExportName = extractedDefaultExportName;
	}
	getPrefixCode() {
		return `
      (function () {
        var enterModule = require('react-hot-loader').enterModule;
        enterModule && enterModule(module);
      })();`.replace(/\s+/g, " ").trim();
	}
	getSuffixCode() {
		const topLevelNames = new Set();
		for (const token of this.tokens.tokens) if (!token.isType && isTopLevelDeclaration(token) && token.identifierRole !== IdentifierRole.ImportDeclaration) topLevelNames.add(this.tokens.identifierNameForToken(token));
		const namesToRegister = Array.from(topLevelNames).map((name) => ({
			variableName: name,
			uniqueLocalName: name
		}));
		if (this.extractedDefaultExportName) namesToRegister.push({
			variableName: this.extractedDefaultExportName,
			uniqueLocalName: "default"
		});
		return `
;(function () {
  var reactHotLoader = require('react-hot-loader').default;
  var leaveModule = require('react-hot-loader').leaveModule;
  if (!reactHotLoader) {
    return;
  }
${namesToRegister.map(({ variableName, uniqueLocalName }) => `  reactHotLoader.register(${variableName}, "${uniqueLocalName}", ${JSON.stringify(this.filePath || "")});`).join("\n")}
  leaveModule(module);
})();`;
	}
	process() {
		return false;
	}
};
// node_modules/sucrase/dist/esm/util/isIdentifier.js
const RESERVED_WORDS = new Set([
	"break",
	"case",
	"catch",
	"class",
	"const",
	"continue",
	"debugger",
	"default",
	"delete",
	"do",
	"else",
	"export",
	"extends",
	"finally",
	"for",
	"function",
	"if",
	"import",
	"in",
	"instanceof",
	"new",
	"return",
	"super",
	"switch",
	"this",
	"throw",
	"try",
	"typeof",
	"var",
	"void",
	"while",
	"with",
	"yield",
	"enum",
	"implements",
	"interface",
	"let",
	"package",
	"private",
	"protected",
	"public",
	"static",
	"await",
	"false",
	"null",
	"true"
]);
function isIdentifier(name) {
	if (name.length === 0) return false;
	if (!IS_IDENTIFIER_START[name.charCodeAt(0)]) return false;
	for (let i = 1; i < name.length; i++) if (!IS_IDENTIFIER_CHAR[name.charCodeAt(i)]) return false;
	return !RESERVED_WORDS.has(name);
}
// node_modules/sucrase/dist/esm/transformers/TypeScriptTransformer.js
var TypeScriptTransformer = class extends Transformer {
	constructor(rootTransformer, tokens, isImportsTransformEnabled) {
		super();
		this.rootTransformer = rootTransformer;
		this.tokens = tokens;
		this.isImportsTransformEnabled = isImportsTransformEnabled;
	}
	process() {
		if (this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange()) return true;
		if (this.tokens.matches1(TokenType._public) || this.tokens.matches1(TokenType._protected) || this.tokens.matches1(TokenType._private) || this.tokens.matches1(TokenType._abstract) || this.tokens.matches1(TokenType._readonly) || this.tokens.matches1(TokenType._override) || this.tokens.matches1(TokenType.nonNullAssertion)) {
			this.tokens.removeInitialToken();
			return true;
		}
		if (this.tokens.matches1(TokenType._enum) || this.tokens.matches2(TokenType._const, TokenType._enum)) {
			this.processEnum();
			return true;
		}
		if (this.tokens.matches2(TokenType._export, TokenType._enum) || this.tokens.matches3(TokenType._export, TokenType._const, TokenType._enum)) {
			this.processEnum(true);
			return true;
		}
		return false;
	}
	processEnum(isExport = false) {
		this.tokens.removeInitialToken();
		while (this.tokens.matches1(TokenType._const) || this.tokens.matches1(TokenType._enum)) this.tokens.removeToken();
		const enumName = this.tokens.identifierName();
		this.tokens.removeToken();
		if (isExport && !this.isImportsTransformEnabled) this.tokens.appendCode("export ");
		this.tokens.appendCode(`var ${enumName}; (function (${enumName})`);
		this.tokens.copyExpectedToken(TokenType.braceL);
		this.processEnumBody(enumName);
		this.tokens.copyExpectedToken(TokenType.braceR);
		if (isExport && this.isImportsTransformEnabled) this.tokens.appendCode(`)(${enumName} || (exports.${enumName} = ${enumName} = {}));`);
		else this.tokens.appendCode(`)(${enumName} || (${enumName} = {}));`);
	}
	processEnumBody(enumName) {
		let previousValueCode = null;
		while (true) {
			if (this.tokens.matches1(TokenType.braceR)) break;
			const { nameStringCode, variableName } = this.extractEnumKeyInfo(this.tokens.currentToken());
			this.tokens.removeInitialToken();
			if (this.tokens.matches3(TokenType.eq, TokenType.string, TokenType.comma) || this.tokens.matches3(TokenType.eq, TokenType.string, TokenType.braceR)) this.processStringLiteralEnumMember(enumName, nameStringCode, variableName);
			else if (this.tokens.matches1(TokenType.eq)) this.processExplicitValueEnumMember(enumName, nameStringCode, variableName);
			else this.processImplicitValueEnumMember(enumName, nameStringCode, variableName, previousValueCode);
			if (this.tokens.matches1(TokenType.comma)) this.tokens.removeToken();
			if (variableName != null) previousValueCode = variableName;
			else previousValueCode = `${enumName}[${nameStringCode}]`;
		}
	}
	extractEnumKeyInfo(nameToken) {
		if (nameToken.type === TokenType.name) {
			const name = this.tokens.identifierNameForToken(nameToken);
			return {
				nameStringCode: `"${name}"`,
				variableName: isIdentifier(name) ? name : null
			};
		} else if (nameToken.type === TokenType.string) {
			const name = this.tokens.stringValueForToken(nameToken);
			return {
				nameStringCode: this.tokens.code.slice(nameToken.start, nameToken.end),
				variableName: isIdentifier(name) ? name : null
			};
		} else throw new Error("Expected name or string at beginning of enum element.");
	}
	processStringLiteralEnumMember(enumName, nameStringCode, variableName) {
		if (variableName != null) {
			this.tokens.appendCode(`const ${variableName}`);
			this.tokens.copyToken();
			this.tokens.copyToken();
			this.tokens.appendCode(`; ${enumName}[${nameStringCode}] = ${variableName};`);
		} else {
			this.tokens.appendCode(`${enumName}[${nameStringCode}]`);
			this.tokens.copyToken();
			this.tokens.copyToken();
			this.tokens.appendCode(";");
		}
	}
	processExplicitValueEnumMember(enumName, nameStringCode, variableName) {
		const rhsEndIndex = this.tokens.currentToken().rhsEndIndex;
		if (rhsEndIndex == null) throw new Error("Expected rhsEndIndex on enum assign.");
		if (variableName != null) {
			this.tokens.appendCode(`const ${variableName}`);
			this.tokens.copyToken();
			while (this.tokens.currentIndex() < rhsEndIndex) this.rootTransformer.processToken();
			this.tokens.appendCode(`; ${enumName}[${enumName}[${nameStringCode}] = ${variableName}] = ${nameStringCode};`);
		} else {
			this.tokens.appendCode(`${enumName}[${enumName}[${nameStringCode}]`);
			this.tokens.copyToken();
			while (this.tokens.currentIndex() < rhsEndIndex) this.rootTransformer.processToken();
			this.tokens.appendCode(`] = ${nameStringCode};`);
		}
	}
	processImplicitValueEnumMember(enumName, nameStringCode, variableName, previousValueCode) {
		let valueCode = previousValueCode != null ? `${previousValueCode} + 1` : "0";
		if (variableName != null) {
			this.tokens.appendCode(`const ${variableName} = ${valueCode}; `);
			valueCode = variableName;
		}
		this.tokens.appendCode(`${enumName}[${enumName}[${nameStringCode}] = ${valueCode}] = ${nameStringCode};`);
	}
};
// node_modules/sucrase/dist/esm/transformers/RootTransformer.js
var RootTransformer = class RootTransformer {
	__init() {
		this.transformers = [];
	}
	__init2() {
		this.generatedVariables = [];
	}
	constructor(sucraseContext, transforms, enableLegacyBabel5ModuleInterop, options) {
		RootTransformer.prototype.__init.call(this);
		RootTransformer.prototype.__init2.call(this);
		this.nameManager = sucraseContext.nameManager;
		this.helperManager = sucraseContext.helperManager;
		const { tokenProcessor, importProcessor } = sucraseContext;
		this.tokens = tokenProcessor;
		this.isImportsTransformEnabled = transforms.includes("imports");
		this.isReactHotLoaderTransformEnabled = transforms.includes("react-hot-loader");
		this.disableESTransforms = Boolean(options.disableESTransforms);
		if (!options.disableESTransforms) {
			this.transformers.push(new OptionalChainingNullishTransformer(tokenProcessor, this.nameManager));
			this.transformers.push(new NumericSeparatorTransformer(tokenProcessor));
			this.transformers.push(new OptionalCatchBindingTransformer(tokenProcessor, this.nameManager));
		}
		if (transforms.includes("jsx")) {
			if (options.jsxRuntime !== "preserve") this.transformers.push(new JSXTransformer(this, tokenProcessor, importProcessor, this.nameManager, options));
			this.transformers.push(new ReactDisplayNameTransformer(this, tokenProcessor, importProcessor, options));
		}
		let reactHotLoaderTransformer = null;
		if (transforms.includes("react-hot-loader")) {
			if (!options.filePath) throw new Error("filePath is required when using the react-hot-loader transform.");
			reactHotLoaderTransformer = new ReactHotLoaderTransformer(tokenProcessor, options.filePath);
			this.transformers.push(reactHotLoaderTransformer);
		}
		if (transforms.includes("imports")) {
			if (importProcessor === null) throw new Error("Expected non-null importProcessor with imports transform enabled.");
			this.transformers.push(new CJSImportTransformer(this, tokenProcessor, importProcessor, this.nameManager, this.helperManager, reactHotLoaderTransformer, enableLegacyBabel5ModuleInterop, Boolean(options.enableLegacyTypeScriptModuleInterop), transforms.includes("typescript"), transforms.includes("flow"), Boolean(options.preserveDynamicImport), Boolean(options.keepUnusedImports)));
		} else this.transformers.push(new ESMImportTransformer(tokenProcessor, this.nameManager, this.helperManager, reactHotLoaderTransformer, transforms.includes("typescript"), transforms.includes("flow"), Boolean(options.keepUnusedImports), options));
		if (transforms.includes("flow")) this.transformers.push(new FlowTransformer(this, tokenProcessor, transforms.includes("imports")));
		if (transforms.includes("typescript")) this.transformers.push(new TypeScriptTransformer(this, tokenProcessor, transforms.includes("imports")));
		if (transforms.includes("jest")) this.transformers.push(new JestHoistTransformer(this, tokenProcessor, this.nameManager, importProcessor));
	}
	transform() {
		this.tokens.reset();
		this.processBalancedCode();
		let prefix = this.isImportsTransformEnabled ? "\"use strict\";" : "";
		for (const transformer of this.transformers) prefix += transformer.getPrefixCode();
		prefix += this.helperManager.emitHelpers();
		prefix += this.generatedVariables.map((v) => ` var ${v};`).join("");
		for (const transformer of this.transformers) prefix += transformer.getHoistedCode();
		let suffix = "";
		for (const transformer of this.transformers) suffix += transformer.getSuffixCode();
		const result = this.tokens.finish();
		let { code } = result;
		if (code.startsWith("#!")) {
			let newlineIndex = code.indexOf("\n");
			if (newlineIndex === -1) {
				newlineIndex = code.length;
				code += "\n";
			}
			return {
				code: code.slice(0, newlineIndex + 1) + prefix + code.slice(newlineIndex + 1) + suffix,
				mappings: this.shiftMappings(result.mappings, prefix.length)
			};
		} else return {
			code: prefix + code + suffix,
			mappings: this.shiftMappings(result.mappings, prefix.length)
		};
	}
	processBalancedCode() {
		let braceDepth = 0;
		let parenDepth = 0;
		while (!this.tokens.isAtEnd()) {
			if (this.tokens.matches1(TokenType.braceL) || this.tokens.matches1(TokenType.dollarBraceL)) braceDepth++;
			else if (this.tokens.matches1(TokenType.braceR)) {
				if (braceDepth === 0) return;
				braceDepth--;
			}
			if (this.tokens.matches1(TokenType.parenL)) parenDepth++;
			else if (this.tokens.matches1(TokenType.parenR)) {
				if (parenDepth === 0) return;
				parenDepth--;
			}
			this.processToken();
		}
	}
	processToken() {
		if (this.tokens.matches1(TokenType._class)) {
			this.processClass();
			return;
		}
		for (const transformer of this.transformers) if (transformer.process()) return;
		this.tokens.copyToken();
	}
	processNamedClass() {
		if (!this.tokens.matches2(TokenType._class, TokenType.name)) throw new Error("Expected identifier for exported class name.");
		const name = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		this.processClass();
		return name;
	}
	processClass() {
		const classInfo = getClassInfo(this, this.tokens, this.nameManager, this.disableESTransforms);
		const needsCommaExpression = (classInfo.headerInfo.isExpression || !classInfo.headerInfo.className) && classInfo.staticInitializerNames.length + classInfo.instanceInitializerNames.length > 0;
		let className = classInfo.headerInfo.className;
		if (needsCommaExpression) {
			className = this.nameManager.claimFreeName("_class");
			this.generatedVariables.push(className);
			this.tokens.appendCode(` (${className} =`);
		}
		const contextId = this.tokens.currentToken().contextId;
		if (contextId == null) throw new Error("Expected class to have a context ID.");
		this.tokens.copyExpectedToken(TokenType._class);
		while (!this.tokens.matchesContextIdAndLabel(TokenType.braceL, contextId)) this.processToken();
		this.processClassBody(classInfo, className);
		const staticInitializerStatements = classInfo.staticInitializerNames.map((name) => `${className}.${name}()`);
		if (needsCommaExpression) this.tokens.appendCode(`, ${staticInitializerStatements.map((s) => `${s}, `).join("")}${className})`);
		else if (classInfo.staticInitializerNames.length > 0) this.tokens.appendCode(` ${staticInitializerStatements.map((s) => `${s};`).join(" ")}`);
	}
	processClassBody(classInfo, className) {
		const { headerInfo, constructorInsertPos, constructorInitializerStatements, fields, instanceInitializerNames, rangesToRemove } = classInfo;
		let fieldIndex = 0;
		let rangeToRemoveIndex = 0;
		const classContextId = this.tokens.currentToken().contextId;
		if (classContextId == null) throw new Error("Expected non-null context ID on class.");
		this.tokens.copyExpectedToken(TokenType.braceL);
		if (this.isReactHotLoaderTransformEnabled) this.tokens.appendCode("__reactstandin__regenerateByEval(key, code) {this[key] = eval(code);}");
		const needsConstructorInit = constructorInitializerStatements.length + instanceInitializerNames.length > 0;
		if (constructorInsertPos === null && needsConstructorInit) {
			const constructorInitializersCode = this.makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className);
			if (headerInfo.hasSuperclass) {
				const argsName = this.nameManager.claimFreeName("args");
				this.tokens.appendCode(`constructor(...${argsName}) { super(...${argsName}); ${constructorInitializersCode}; }`);
			} else this.tokens.appendCode(`constructor() { ${constructorInitializersCode}; }`);
		}
		while (!this.tokens.matchesContextIdAndLabel(TokenType.braceR, classContextId)) if (fieldIndex < fields.length && this.tokens.currentIndex() === fields[fieldIndex].start) {
			let needsCloseBrace = false;
			if (this.tokens.matches1(TokenType.bracketL)) this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this`);
			else if (this.tokens.matches1(TokenType.string) || this.tokens.matches1(TokenType.num)) {
				this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this[`);
				needsCloseBrace = true;
			} else this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this.`);
			while (this.tokens.currentIndex() < fields[fieldIndex].end) {
				if (needsCloseBrace && this.tokens.currentIndex() === fields[fieldIndex].equalsIndex) this.tokens.appendCode("]");
				this.processToken();
			}
			this.tokens.appendCode("}");
			fieldIndex++;
		} else if (rangeToRemoveIndex < rangesToRemove.length && this.tokens.currentIndex() >= rangesToRemove[rangeToRemoveIndex].start) {
			if (this.tokens.currentIndex() < rangesToRemove[rangeToRemoveIndex].end) this.tokens.removeInitialToken();
			while (this.tokens.currentIndex() < rangesToRemove[rangeToRemoveIndex].end) this.tokens.removeToken();
			rangeToRemoveIndex++;
		} else if (this.tokens.currentIndex() === constructorInsertPos) {
			this.tokens.copyToken();
			if (needsConstructorInit) this.tokens.appendCode(`;${this.makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className)};`);
			this.processToken();
		} else this.processToken();
		this.tokens.copyExpectedToken(TokenType.braceR);
	}
	makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className) {
		return [...constructorInitializerStatements, ...instanceInitializerNames.map((name) => `${className}.prototype.${name}.call(this)`)].join(";");
	}
	processPossibleArrowParamEnd() {
		if (this.tokens.matches2(TokenType.parenR, TokenType.colon) && this.tokens.tokenAtRelativeIndex(1).isType) {
			let nextNonTypeIndex = this.tokens.currentIndex() + 1;
			while (this.tokens.tokens[nextNonTypeIndex].isType) nextNonTypeIndex++;
			if (this.tokens.matches1AtIndex(nextNonTypeIndex, TokenType.arrow)) {
				this.tokens.removeInitialToken();
				while (this.tokens.currentIndex() < nextNonTypeIndex) this.tokens.removeToken();
				this.tokens.replaceTokenTrimmingLeftWhitespace(") =>");
				return true;
			}
		}
		return false;
	}
	processPossibleAsyncArrowWithTypeParams() {
		if (!this.tokens.matchesContextual(ContextualKeyword._async) && !this.tokens.matches1(TokenType._async)) return false;
		const nextToken = this.tokens.tokenAtRelativeIndex(1);
		if (nextToken.type !== TokenType.lessThan || !nextToken.isType) return false;
		let nextNonTypeIndex = this.tokens.currentIndex() + 1;
		while (this.tokens.tokens[nextNonTypeIndex].isType) nextNonTypeIndex++;
		if (this.tokens.matches1AtIndex(nextNonTypeIndex, TokenType.parenL)) {
			this.tokens.replaceToken("async (");
			this.tokens.removeInitialToken();
			while (this.tokens.currentIndex() < nextNonTypeIndex) this.tokens.removeToken();
			this.tokens.removeToken();
			this.processBalancedCode();
			this.processToken();
			return true;
		}
		return false;
	}
	processPossibleTypeRange() {
		if (this.tokens.currentToken().isType) {
			this.tokens.removeInitialToken();
			while (this.tokens.currentToken().isType) this.tokens.removeToken();
			return true;
		}
		return false;
	}
	shiftMappings(mappings, prefixLength) {
		for (let i = 0; i < mappings.length; i++) {
			const mapping = mappings[i];
			if (mapping !== void 0) mappings[i] = mapping + prefixLength;
		}
		return mappings;
	}
};
require_rolldown_runtime.__commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.LinesAndColumns = void 0;
	var LF = "\n";
	var CR = "\r";
	exports.LinesAndColumns = function() {
		function LinesAndColumns(string) {
			this.string = string;
			var offsets = [0];
			for (var offset = 0; offset < string.length;) switch (string[offset]) {
				case LF:
					offset += LF.length;
					offsets.push(offset);
					break;
				case CR:
					offset += CR.length;
					if (string[offset] === LF) offset += LF.length;
					offsets.push(offset);
					break;
				default: offset++;
			}
			this.offsets = offsets;
		}
		LinesAndColumns.prototype.locationForIndex = function(index) {
			if (index < 0 || index > this.string.length) return null;
			var line = 0;
			var offsets = this.offsets;
			while (offsets[line + 1] <= index) line++;
			var column = index - offsets[line];
			return {
				line,
				column
			};
		};
		LinesAndColumns.prototype.indexForLocation = function(location) {
			var line = location.line, column = location.column;
			if (line < 0 || line >= this.offsets.length) return null;
			if (column < 0 || column > this.lengthOfLine(line)) return null;
			return this.offsets[line] + column;
		};
		LinesAndColumns.prototype.lengthOfLine = function(line) {
			var offset = this.offsets[line];
			return (line === this.offsets.length - 1 ? this.string.length : this.offsets[line + 1]) - offset;
		};
		return LinesAndColumns;
	}();
}))();
// node_modules/sucrase/dist/esm/util/getTSImportedNames.js
function getTSImportedNames(tokens) {
	const importedNames = new Set();
	for (let i = 0; i < tokens.tokens.length; i++) if (tokens.matches1AtIndex(i, TokenType._import) && !tokens.matches3AtIndex(i, TokenType._import, TokenType.name, TokenType.eq)) collectNamesForImport(tokens, i, importedNames);
	return importedNames;
}
function collectNamesForImport(tokens, index, importedNames) {
	index++;
	if (tokens.matches1AtIndex(index, TokenType.parenL)) return;
	if (tokens.matches1AtIndex(index, TokenType.name)) {
		importedNames.add(tokens.identifierNameAtIndex(index));
		index++;
		if (tokens.matches1AtIndex(index, TokenType.comma)) index++;
	}
	if (tokens.matches1AtIndex(index, TokenType.star)) {
		index += 2;
		importedNames.add(tokens.identifierNameAtIndex(index));
		index++;
	}
	if (tokens.matches1AtIndex(index, TokenType.braceL)) {
		index++;
		collectNamesForNamedImport(tokens, index, importedNames);
	}
}
function collectNamesForNamedImport(tokens, index, importedNames) {
	while (true) {
		if (tokens.matches1AtIndex(index, TokenType.braceR)) return;
		const specifierInfo = getImportExportSpecifierInfo(tokens, index);
		index = specifierInfo.endIndex;
		if (!specifierInfo.isType) importedNames.add(specifierInfo.rightName);
		if (tokens.matches2AtIndex(index, TokenType.comma, TokenType.braceR)) return;
		else if (tokens.matches1AtIndex(index, TokenType.braceR)) return;
		else if (tokens.matches1AtIndex(index, TokenType.comma)) index++;
		else throw new Error(`Unexpected token: ${JSON.stringify(tokens.tokens[index])}`);
	}
}
// node_modules/sucrase/dist/esm/index.js
function transform(code, options) {
	validateOptions(options);
	try {
		const sucraseContext = getSucraseContext(code, options);
		const transformerResult = new RootTransformer(sucraseContext, options.transforms, Boolean(options.enableLegacyBabel5ModuleInterop), options).transform();
		let result = { code: transformerResult.code };
		if (options.sourceMapOptions) {
			if (!options.filePath) throw new Error("filePath must be specified when generating a source map.");
			result = {
				...result,
				sourceMap: computeSourceMap(transformerResult, options.filePath, options.sourceMapOptions, code, sucraseContext.tokenProcessor.tokens)
			};
		}
		return result;
	} catch (e) {
		if (options.filePath) e.message = `Error transforming ${options.filePath}: ${e.message}`;
		throw e;
	}
}
function getSucraseContext(code, options) {
	const isJSXEnabled = options.transforms.includes("jsx");
	const isTypeScriptEnabled = options.transforms.includes("typescript");
	const isFlowEnabled = options.transforms.includes("flow");
	const disableESTransforms = options.disableESTransforms === true;
	const file = parse(code, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled);
	const tokens = file.tokens;
	const scopes = file.scopes;
	const nameManager = new NameManager(code, tokens);
	const helperManager = new HelperManager(nameManager);
	const tokenProcessor = new TokenProcessor(code, tokens, isFlowEnabled, disableESTransforms, helperManager);
	const enableLegacyTypeScriptModuleInterop = Boolean(options.enableLegacyTypeScriptModuleInterop);
	let importProcessor = null;
	if (options.transforms.includes("imports")) {
		importProcessor = new CJSImportProcessor(nameManager, tokenProcessor, enableLegacyTypeScriptModuleInterop, options, options.transforms.includes("typescript"), Boolean(options.keepUnusedImports), helperManager);
		importProcessor.preprocessTokens();
		identifyShadowedGlobals(tokenProcessor, scopes, importProcessor.getGlobalNames());
		if (options.transforms.includes("typescript") && !options.keepUnusedImports) importProcessor.pruneTypeOnlyImports();
	} else if (options.transforms.includes("typescript") && !options.keepUnusedImports) identifyShadowedGlobals(tokenProcessor, scopes, getTSImportedNames(tokenProcessor));
	return {
		tokenProcessor,
		scopes,
		nameManager,
		importProcessor,
		helperManager
	};
}
// src/languages/node/strip.ts
const AS_WRITTEN = { disableESTransforms: true };
const NAMESPACE = /(?<=^|[;}])[ \t]*(?:export[ \t]+)?(?:namespace|module)[ \t]+[\w$.]+\s*\{/gm;
function withoutTypes(filePath, text, options = {}) {
	const strip = (code, more = []) => transform(code, {
		...AS_WRITTEN,
		transforms: ["typescript", ...more],
		filePath,
		...options
	}).code;
	const refusal = (feature) => new require_core.NoticeError("bad-input", `${filePath}: ${feature} cannot run here, where TypeScript's types are removed and nothing is compiled. Write the example another way, or post the JavaScript that \`tsc\` makes of it.`);
	let plain;
	try {
		plain = strip(text);
	} catch (error) {
		const feature = require_core.orNothing(() => strip(text, ["jsx"])) ? "JSX" : featureAt(error, text);
		throw feature ? refusal(feature) : error;
	}
	const opened = text.search(NAMESPACE) < 0 ? void 0 : require_core.orNothing(() => strip(text.replace(NAMESPACE, "{")));
	if (opened && essence(opened) !== essence(plain)) throw refusal("a namespace that holds values");
	const feature = unparsedFeature(plain);
	if (feature) throw refusal(feature);
	return plain;
}
function asCommonJs(code, more = []) {
	return transform(code, {
		...AS_WRITTEN,
		transforms: ["imports", ...more]
	}).code;
}
function unparsedFeature(code) {
	try {
		require_acorn.parse(code, {
			ecmaVersion: "latest",
			sourceType: "module",
			allowReturnOutsideFunction: true
		});
		return;
	} catch (error) {
		return featureAt(error, code);
	}
}
function featureAt(error, code) {
	const { pos = 0 } = error;
	if (code[pos] === "@") return "a decorator";
	return code.slice(0, pos).trimEnd().endsWith("accessor") ? "an `accessor` field" : void 0;
}
function essence(code) {
	return code.replace(NAMESPACE, "").replace(/\/\/.*|\/\*[^]*?\*\/|[\s{};]/g, "");
}
Object.defineProperty(exports, "asCommonJs", {
	enumerable: true,
	get: function() {
		return asCommonJs;
	}
});
Object.defineProperty(exports, "withoutTypes", {
	enumerable: true,
	get: function() {
		return withoutTypes;
	}
});
