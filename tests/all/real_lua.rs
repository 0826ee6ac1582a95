//! Ordinary Lua gives in the sandbox what it gives in a plain Lua 5.4 state, or a refusal that the manual lists.

use crate::support::*;
use moonhand::content::Game;
use serde_json::json;

const SAME: [&str; 34] = [
    "local A = { n = 7 } function A:new() local o = setmetatable({}, self) self.__index = self return o end return A:new().n",
    "local A = {} A.__index = A local B = setmetatable({}, A) B.__index = B local o = setmetatable({}, B) function A.f() return 2 end return o.f()",
    "local m = {} local a, b = setmetatable({}, m), setmetatable({}, m) m.__eq = function() return true end m.__add = function() return 3 end return a == b, a + b",
    "local m = { __index = { x = 1 } } local t = setmetatable({}, m) m.__index = nil return t.x",
    "local t = setmetatable({}, { __call = function(_, a, ...) return a, select('#', ...) end, __concat = function() return 'c' end, __unm = function() return 4 end }) return t .. 'x', -t, t(1, nil, nil)",
    "local t = setmetatable({}, { __newindex = function(t, k, v) rawset(t, k, v * 2) end }) t.a = 2 t.a = t.a + 1 return t.a",
    "local all = { 'a', 'b' } local t = setmetatable({}, { __len = function() return #all end, __index = all, __newindex = all }) table.insert(t, 1, 'z') return #t, table.concat(t), table.remove(t), table.unpack(t)",
    "local t = setmetatable({}, { __metatable = 'locked' }) return getmetatable(t), (pcall(setmetatable, t, {}))",
    "local t = setmetatable({}, { __tostring = function() return 'me' end }) return tostring(t), ('%s'):format(t)",
    "local t = setmetatable({}, { __pairs = function() return ipairs({ 5, 6 }) end }) local n = 0 for _, v in pairs(t) do n = n + v end return n",
    "local m = { __lt = function(a, b) return a.n < b.n end } local t = {} for _, n in ipairs({ 3, 1, 2 }) do t[#t + 1] = setmetatable({ n = n }, m) end table.sort(t) return t[1].n, t[3].n",
    "function string.shout(s) return s:upper() .. '!' end return ('a'):shout(), getmetatable('').__index == string, ('a').name",
    "getmetatable('').__mod = function(s, v) return s:format(v) end return '%d!' % 3, '2' + 1",
    "return ('strike,attack,1,common,Deal six damage to an enemy'):match('^(.-),(.-),(.-),(.-),(.*)$')",
    "local n = 0 for a, b in ('key = some value; '):rep(200):gmatch('(.-)%s*=%s*(.-);%s*') do n = n + #a + #b end return n",
    "return ('f(a(b)c) THE (quick) fox'):find('%b()', 3), ('say \"hi\" now'):match('([\"\\'])(.-)%1')",
    "return ('  a b  '):match('^%s*(.-)%s*$'), ('abc'):gsub('', '-'), ('a.b'):find('.', 1, true)",
    "return ('$a $b'):gsub('%$(%w+)', { a = 1 }), ('ab'):gsub('.', function(c) return c:byte() end), ('abc'):find('b', -2)",
    "return ('%5.1f|%-4s|%03d|%x|%q'):format(1.25, 'a', 7, 255, 'q')",
    "local function f(...) return select('#', ...), select(-1, ...), table.pack(...).n end return f(1, nil, 3)",
    "return table.unpack({ 1, nil, 3 }, 1, 3)",
    "local ok, e = pcall(string.rep) return ok, type(e), #('got ' .. e) > 4, e:find('bad argument') ~= nil",
    "local ok, e = pcall(table.concat, { {} }) return type(e), e:match('invalid value')",
    "local ok, e = pcall(error, { code = 3 }) return ok, e.code, select('#', pcall(error))",
    "return select(2, xpcall(function() return ('x'):rep({}) end, type)), select(2, pcall(error, 'plain', 0))",
    "local ok, e = pcall(function() error('mine') end) return e",
    "local t, n = {}, 0 for i = 1, 3000 do t['k' .. i] = i end for _, v in next, t do n = n + v end return n, next({})",
    "local t = { a = 1, b = 2, c = 3, 4 } for k in next, t do t[k] = nil end return next(t)",
    "local t = { 5, 3, 9, 1 } table.sort(t, function(a, b) return a > b end) return table.concat(table.move(t, 1, 3, 2), ' ')",
    "return 7 // 2, -7 % 3, 2 ^ 10, 1 << 4, 7 / 2, math.tointeger(3.0), math.type(1), tonumber('0x10'), tonumber('z', 36)",
    "local n = 0 for i = 1, 5 do if i % 2 == 0 then goto on end n = n + i ::on:: end return n",
    "return utf8.len('épée'), utf8.char(233), utf8.offset('épée', 3), #'épée'",
    "Mine = Mine or {} Mine.power = 7 if not Other then Other = 1 end local unpack = unpack or table.unpack return Mine.power, Other, unpack({ 2 })",
    "local lib, again = require('lib'), require('lib') return lib.name, lib.power, lib == again",
];

const MODULES: [(&str, &str); 2] = [
    ("lib/init", "local name = ... return { name = name, power = require(name .. '.numbers').power }"),
    ("lib/numbers", "return { power = 7 }"),
];

fn telling(snippet: &str) -> String {
    format!(
        "local all = table.pack((function() {snippet} end)())
        for place = 1, all.n do all[place] = tostring(all[place]) end
        error('gave ' .. table.concat(all, ' | '), 0)"
    )
}

fn in_plain_lua(snippet: &str) -> String {
    let lua = mlua::Lua::new();
    let preload: mlua::Table = lua.load("package.preload").eval().unwrap();
    for (path, code) in MODULES {
        preload.set(path.trim_end_matches("/init").replace('/', "."), lua.load(code).into_function().unwrap()).unwrap();
    }
    let chunk = lua.load(telling(snippet)).set_name(format!("@pack/{FILE}")).into_function().unwrap();
    let (_, said): (bool, String) = lua.load("return pcall(...)").call(chunk).unwrap();
    said
}

fn in_the_sandbox(snippet: &str) -> String {
    let code = telling(snippet);
    let paths = MODULES.map(|(path, _)| format!("scripts/{path}.lua"));
    let pack = [(FILE, code.as_str()), (&paths[0], MODULES[0].1), (&paths[1], MODULES[1].1)];
    let problems = Game::load(&sources(&pack), "hunt").err().unwrap();
    problems.into_iter().find(|problem| problem.file.ends_with(FILE)).unwrap().message
}

#[test]
fn ordinary_lua_gives_what_plain_lua_gives() {
    for snippet in SAME {
        let expected = in_plain_lua(snippet);
        assert!(expected.starts_with("gave "), "{snippet}: {expected}");
        assert_eq!(in_the_sandbox(snippet), expected, "{snippet}");
    }
}

#[test]
fn each_refusal_is_in_the_manual() {
    let manual = std::fs::read_to_string(repository("docs/lua.md")).unwrap();
    for (snippet, word) in [
        ("return os.time()", "os"),
        ("return io.stdout", "io"),
        ("return load('return 1')()", "load"),
        ("return coroutine.wrap(print)", "coroutine"),
        ("return collectgarbage('count')", "collectgarbage"),
        ("return debug.traceback()", "debug"),
        ("return package.path", "package"),
        ("return math.random(3)", "math.random"),
        ("return string.pack('i', 1)", "string.pack"),
        ("return ('%p'):format({})", "%p"),
        ("return setmetatable({}, { __mode = 'k' })", "__mode"),
        ("return setmetatable({}, { __gc = type })", "__gc"),
        ("return setmetatable({}, { __close = type })", "__close"),
    ] {
        let refusal = in_the_sandbox(snippet);
        assert!(!refusal.starts_with("gave") && refusal.contains(word), "{snippet}: {refusal}");
        assert!(manual.contains(&format!("`{word}`")), "{word}");
    }
}

#[test]
fn a_close_that_is_added_late_cannot_keep_a_runaway_going() {
    let snippet = "local m = {} local o = setmetatable({}, m)
        local function spin() local a <close> = o local b <close> = o while true do end end m.__close = spin spin()";
    assert!(!in_the_sandbox(snippet).starts_with("gave"));
}

#[test]
fn a_definition_its_vars_and_its_arguments_keep_their_metatables() {
    let lua = "
        local Attack = { type = 'attack', cost = 0, target = targets.chosen_enemy(), text = 'Deal {hit} damage.' }
        Attack.__index = Attack
        function Attack.new(fields) return setmetatable(fields, Attack) end
        function Attack.play(ctx, vars) ctx:damage(ctx.target, vars.hit + vars.die:top()) end
        local die = setmetatable({ sides = 6 }, { __index = { top = function(self) return self.sides end } })
        card(Attack.new { name = 'Jab', vars = setmetatable({ die = die }, { __index = { hit = 4 } }) })";
    assert_eq!(
        state_after(lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab" }]))["M1"]["hp"],
        90
    );
}

#[test]
fn cells_are_equal_by_their_place_and_a_last_nil_is_left_out() {
    let lua = "
        local function jab(options) card { name = 'Jab', type = 'attack', cost = 0, target = targets.chosen_enemy(options),
          actions = { actions.attack(1, options), when(condition { holds = function(ctx)
            return ctx.target.at == ctx.cell and ctx.cell == { x = 1, y = 0 } and ctx.cell ~= ctx.actor.at
          end }(nil), { actions.damage(7, nil) }) } } end
        jab()";
    assert_eq!(
        state_after(lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab" }]))["M1"]["hp"],
        92
    );
}
