// Takes the place of the parts of embind's glue that no binding needs, over half of it. The bindings are plain
// functions of numbers, strings and `val`: there are no classes, overloads or types that wait for others.
addToLibrary({
  $registerType__deps: ['$registeredTypes'],
  $registerType: (id, type) => {
    registeredTypes[id] = type;
  },

  _embind_register_function__deps: [
    '$heap32VectorToArray',
    '$UTF8ToString',
    '$getWasmTableEntry',
    '$registeredTypes',
    '$runDestructors',
  ],
  _embind_register_function: (name, typeCount, typeIds, _signature, invoker, target) => {
    const taken = heap32VectorToArray(typeCount, typeIds);
    const returned = taken.shift();
    const invoke = getWasmTableEntry(invoker);
    Module[UTF8ToString(name)] = (...args) => {
      const destructors = [];
      for (let i = 0; i < taken.length; i++)
        args[i] = registeredTypes[taken[i]].toWireType(destructors, args[i]);
      const result = registeredTypes[returned].fromWireType(invoke(target, ...args));
      runDestructors(destructors);
      return result;
    };
  },

  // Every string is UTF-8. It crosses as its length and then its bytes, and whoever receives it frees it.
  _embind_register_std_string__deps: ['$registerType', '$readPointer', '$UTF8Decoder', 'malloc', 'free'],
  _embind_register_std_string: (id) => {
    const encoder = new TextEncoder();
    registerType(id, {
      fromWireType(at) {
        const text = UTF8Decoder.decode(HEAPU8.subarray(at + 4, at + 4 + HEAPU32[at >> 2]));
        _free(at);
        return text;
      },
      toWireType(destructors, text) {
        const bytes = encoder.encode(text);
        const at = _malloc(4 + bytes.length);
        if (!at) throw new RangeError('Out of memory');
        HEAPU32[at >> 2] = bytes.length;
        HEAPU8.set(bytes, at + 4);
        destructors.push(_free, at);
        return at;
      },
      argPackAdvance: 8,
      readValueFromPointer: readPointer,
    });
  },
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  $readLatin1String__deps: ['$UTF8ToString'],
  $readLatin1String: (at) => UTF8ToString(at),

  // Names serve only a debugger, and types have none without RTTI.
  $getTypeName__deps: [],
  $getTypeName: (type) => type,
  $createNamedFunction: (_name, body) => body,
  $emval_get_global: () => globalThis,

  // Nothing sets a timer, but the linker learns that too late to leave out the signals that one would raise.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});
