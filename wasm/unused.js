// Takes the place of the parts of embind's glue that no binding needs, a fifth of it.
addToLibrary({
  // Every string is UTF-8.
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  // Types have no names without RTTI.
  $getTypeName__deps: [],
  $getTypeName: (type) => type,
  $throwUnboundTypeError__deps: ['$throwBindingError'],
  $throwUnboundTypeError: (message) => throwBindingError(message),
  // No two functions share a name.
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $emval_get_global: () => globalThis,
});
