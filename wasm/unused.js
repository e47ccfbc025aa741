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

  // A `val` method's arguments each have 8 bytes, with the value in the lowest.
  $registerScalar__deps: ['$registerType'],
  $registerScalar: (id, fromWireType, read, toWire = (value) => value) =>
    registerType(id, {
      fromWireType,
      toWireType: (_destructors, value) => toWire(value),
      readValueFromPointer: (at) => fromWireType(read(at)),
    }),
  _embind_register_void__deps: ['$registerScalar'],
  _embind_register_void: (id) => {
    const nothing = () => {};
    registerScalar(id, nothing, nothing, nothing);
  },
  _embind_register_bool__deps: ['$registerScalar'],
  _embind_register_bool: (id) => registerScalar(id, Boolean, (at) => HEAPU8[at], Boolean),
  _embind_register_integer__deps: ['$registerScalar'],
  _embind_register_integer: (id, _name, size, least) => {
    const spare = 32 - 8 * size;
    const fromWire = (value) => (least ? (value << spare) >> spare : (value << spare) >>> spare);
    registerScalar(id, fromWire, (at) => HEAPU32[at >> 2]);
  },
  _embind_register_bigint__deps: ['$registerScalar'],
  _embind_register_bigint: (id, _name, _size, least) => {
    const fromWire = (value) => (least ? value : BigInt.asUintN(64, value));
    registerScalar(id, fromWire, (at) => HEAP64[at >> 3], BigInt);
  },
  _embind_register_float__deps: ['$registerScalar'],
  _embind_register_float: (id, _name, size) =>
    registerScalar(id, Number, (at) => (size === 4 ? HEAPF32[at >> 2] : HEAPF64[at >> 3])),

  _emval_get_method_caller__deps: [
    '$emval_methodCallers',
    '$emval_returnValue',
    '$heap32VectorToArray',
    '$requireRegisteredType',
  ],
  _emval_get_method_caller: (typeCount, typeIds, kind) => {
    const taken = heap32VectorToArray(typeCount, typeIds).map(requireRegisteredType);
    const returned = taken.shift();
    const isConstructor = kind === 1;
    const call = (self, method, destructors, at) => {
      const args = taken.map((type, i) => type.readValueFromPointer(at + 8 * i));
      const result = isConstructor ? new method(...args) : method.apply(self, args);
      return emval_returnValue(returned, destructors, result);
    };
    return emval_methodCallers.push(call) - 1;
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
      readValueFromPointer: readPointer,
    });
  },
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  $readLatin1String__deps: ['$UTF8ToString'],
  $readLatin1String: (at) => UTF8ToString(at),

  // Types have no names without RTTI, so the errors that would give them say no more than a TypeError does.
  $requireRegisteredType__deps: ['$registeredTypes'],
  $requireRegisteredType: (id) => registeredTypes[id],
  $throwBindingError__deps: [],
  $throwBindingError: (message) => {
    throw new TypeError(message);
  },
  $getStringOrSymbol__deps: ['$UTF8ToString'],
  $getStringOrSymbol: (at) => UTF8ToString(at),
  $emval_get_global: () => globalThis,

  // Nothing sets a timer, but the linker learns that too late to leave out the signals that one would raise.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});
