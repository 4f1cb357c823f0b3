; Classes
((class_definition name: (_) @class.name) @class (#set! class.replaces))
(class_definition superclasses: (argument_list (identifier) @class.base)) @class

; Functions
(function_definition name: (_) @function.name body: (_) @function.body) @function
(function_definition return_type: (_) @function.returns) @function
((function_definition name: (_) @function.constructor) @function
  (#eq? @function.constructor "__init__"))
(decorated_definition
  (decorator (identifier) @function.static)
  definition: (function_definition) @function
  (#any-of? @function.static "staticmethod" "classmethod"))
(lambda body: (_) @function.body @return) @function
((assignment left: (identifier) @function.name right: (lambda) @function))

; Other names for a function
(assignment
  left: (identifier) @alias.name
  right: [(identifier) @alias.target (attribute attribute: (_) @alias.target)]) @alias
(assignment
  left: (identifier) @alias.name
  right: (call arguments: (argument_list . [(identifier) (lambda)] @alias.target)) @alias.wraps) @alias
(import_from_statement
  name: (aliased_import name: (_) @alias.target alias: (_) @alias.name) @alias)

; Parameters
([(parameters (identifier) @parameter @parameter.name)
  (lambda_parameters (identifier) @parameter @parameter.name)])
(default_parameter name: (_) @parameter.name value: (_) @parameter.default) @parameter
(typed_parameter . (identifier) @parameter.name type: (_) @parameter.type @parameter.name_first) @parameter
(typed_default_parameter
  name: (_) @parameter.name
  type: (_) @parameter.type @parameter.name_first
  value: (_) @parameter.default) @parameter
([(parameters (list_splat_pattern) @parameter @parameter.name @parameter.variadic)
  (lambda_parameters (list_splat_pattern) @parameter @parameter.name @parameter.variadic)
  (typed_parameter (list_splat_pattern) @parameter @parameter.name @parameter.variadic)])

; The fields of a dataclass or a named tuple are its constructor's parameters.
(decorated_definition
  (decorator) @_decorator
  (class_definition body: (block (expression_statement
    (assignment left: (_) @parameter.name type: (_) @parameter.type right: (_)? @parameter.default) @parameter)))
  (#match? @_decorator "dataclass"))
(class_definition
  superclasses: (_) @_bases
  body: (block (expression_statement
    (assignment left: (_) @parameter.name type: (_) @parameter.type right: (_)? @parameter.default) @parameter))
  (#match? @_bases "NamedTuple"))

; The file's own names for types
(module (expression_statement
  (assignment left: (identifier) @type.name right: [(subscript) (identifier)] @type.value) @type))
(module (expression_statement
  (assignment left: (identifier) @type.name right: (call function: (_) @type.record)) @type)
  (#match? @type.record "[nN]amed[tT]uple$"))

; What a body does
(identifier) @name
[(for_statement) (while_statement)] @loop
[(return_statement (_)) (yield)] @return
(return_statement (none) @return.nothing) @return
(return_statement (comparison_operator) @return.comparison) @return
(assert_statement) @assert
((call function: (_) @_f) @assert (#match? @_f "\\.assert\\w+$"))
((call function: (_) @_f) @print (#match? @_f "^p?print$|stdout\\.write$"))
(print_statement) @print
(call function: (identifier) @call.name arguments: (_) @call.arguments) @call
(call
  function: (attribute object: (_) @call.receiver attribute: (_) @call.name)
  arguments: (_) @call.arguments) @call

; Literals
(list) @list
((tuple) @list (#set! list.tuple))
(keyword_argument value: (_) @literal.value) @literal
(assignment left: (identifier) @variable.name right: (_) @variable.value) @variable
