---@meta
-- Lua's own globals and `math`, as the sandbox has them. `.luarc.json` turns off the editor's versions, which have more.

---@type table
_G = {}

---@type string
_VERSION = ""

---Raises an error unless the value is true, and else returns its arguments.
---@generic T
---@param value? T
---@param message? any
---@return T
---@return any ...
function assert(value, message, ...) end

---Stops the script, and takes the move back.
---@param message any
---@param level? integer
function error(message, level) end

---Gives nil for the engine's own values.
---@param value any
---@return table
function getmetatable(value) end

---@param t table
---@param metatable? table
---@return table
function setmetatable(t, metatable) end

---@generic T: table, V
---@param list T
---@return fun(list: V[], place?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Goes through a table in the order of its keys.
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---@generic K, V
---@param t table<K, V>
---@param key? K
---@return K?
---@return V?
function next(t, key) end

---Catches neither a wrong call to the engine nor a spent budget.
---@param body function
---@return boolean
---@return any ...
function pcall(body, ...) end

---@param body function
---@param handler function
---@return boolean
---@return any ...
function xpcall(body, handler, ...) end

---Writes to the log, with the file and line.
function print(...) end

---@return boolean
function rawequal(a, b) end

---@param t table
---@return any
function rawget(t, key) end

---@param t table
---@return table
function rawset(t, key, value) end

---@param value table|string
---@return integer
function rawlen(value) end

---Runs a file once, and returns what it returned. Call it at the top of a file.
---@param name string
---@return unknown
function require(name) end

---@param place integer|"#"
---@return any ...
function select(place, ...) end

---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---@param value any
---@return string
function tostring(value) end

---@param value any
---@return "nil"|"boolean"|"number"|"string"|"table"|"function"|"userdata"
function type(value) end

---It has no `random`: use `ctx:random(n)`.
---@class StandardMath
---@field huge number
---@field pi number
---@field maxinteger integer
---@field mininteger integer
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(y: number, x?: number): number
---@field ceil fun(x: number): integer
---@field cos fun(x: number): number
---@field deg fun(x: number): number
---@field exp fun(x: number): number
---@field floor fun(x: number): integer
---@field fmod fun(x: number, y: number): number
---@field log fun(x: number, base?: number): number
---@field modf fun(x: number): integer, number
---@field rad fun(x: number): number
---@field sin fun(x: number): number
---@field sqrt fun(x: number): number
---@field tan fun(x: number): number
---@field tointeger fun(x: any): integer?
---@field type fun(x: any): "integer"|"float"|nil
---@field ult fun(m: integer, n: integer): boolean
math = {}

---@generic N: number
---@param x N
---@return N
function math.abs(x) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.max(x, ...) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.min(x, ...) end
