//! The sandbox alone, under a host that only counts instructions.

use crate::diagnostic::Diagnostic;
use mlua::{Error, Function, HookTriggers, Lua, MetaMethod, Table, UserData, UserDataMethods, VmState};
use std::cell::Cell;
use std::rc::Rc;

const BUDGET: i64 = 1_000_000;

struct Sandbox {
    lua: Lua,
    api: Table,
    left: Rc<Cell<i64>>,
}

struct Unit(u8);

impl UserData for Unit {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, unit, ()| Ok(format!("M{}", unit.0)));
    }
}

type Report = (Option<String>, Option<String>, Option<u32>, Option<String>);

impl Sandbox {
    fn new() -> Sandbox {
        Sandbox::build().unwrap()
    }

    fn build() -> mlua::Result<Sandbox> {
        let left = Rc::new(Cell::new(BUDGET));
        let (spent, watched) = (left.clone(), left.clone());
        let charge = move |steps: i64| {
            spent.set(spent.get() - steps);
            if spent.get() < 0 { Err(Error::runtime("over budget")) } else { Ok(()) }
        };
        let tick = charge.clone();
        let raise = |problem: Diagnostic| Err::<(), _>(Error::runtime(problem.summary()));
        let fail = move |_: &Lua, (message, help)| raise(Diagnostic { help, message, ..Diagnostic::error("") });
        let unknown = move |_: &Lua, (sort, word, known): (String, String, Vec<String>)| {
            raise(Diagnostic::unknown(&sort, &word, known))
        };
        let (lua, api) = super::raw::open_sandbox(|lua| {
            let host = lua.create_table()?;
            host.set("halted", lua.create_function(move |_, ()| Ok(watched.get() < 0))?)?;
            host.set("charge", lua.create_function(move |_, steps| charge(steps))?)?;
            host.set("print", lua.create_function(|lua, text: String| lua.globals().set("printed", text))?)?;
            host.set("fail", lua.create_function(fail)?)?;
            host.set("unknown", lua.create_function(unknown)?)?;
            host.set("as_text", lua.create_function(|_, raised: mlua::Value| Ok(raised))?)?;
            host.set("running_line", lua.create_function(|_, ()| Ok(""))?)?;
            host.set("measure_pattern", super::patterns::measuring_function(lua)?)?;
            Ok(host)
        })?;
        lua.set_memory_limit(32 << 20)?;
        lua.set_hook(HookTriggers::new().every_nth_instruction(100), move |_, _| {
            tick(100).map(|()| VmState::Continue)
        })?;
        api.get::<Table>("env")?.set("unit", lua.create_function(|_, number| Ok(Unit(number)))?)?;
        Ok(Sandbox { lua, api, left })
    }

    fn run<T: mlua::FromLuaMulti>(&self, code: &str) -> mlua::Result<T> {
        self.left.set(BUDGET);
        self.lua.load(code).set_name("@cards/a.lua").set_environment(self.api.get("env")?).call(())
    }

    /// Runs a chunk that returns a definition, seals it, and gives its `play`.
    fn load_and_seal(&self, code: &str) -> Function {
        let definition: Table = self.run(code).unwrap();
        self.api.get::<Function>("seal").unwrap().call::<()>([&definition]).unwrap();
        definition.get("play").unwrap()
    }

    fn verify(&self) -> Report {
        self.api.get::<Function>("verify").unwrap().call(()).unwrap()
    }
}

fn assert_gives(cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(Sandbox::new().run::<String>(code).unwrap(), *expected, "{code}");
    }
}

fn assert_fails(cases: &[(&str, &str)]) {
    for (code, cause) in cases {
        let message = Sandbox::new().run::<()>(code).expect_err(code).to_string();
        let first_line = message.lines().next().unwrap();
        assert!(first_line.contains(cause) && !first_line.contains("sandbox:"), "{code}: {message}");
    }
}

#[test]
fn what_is_withheld_or_misspelt_gets_help() {
    for name in
        ["io", "os", "debug", "package", "load", "dofile", "coroutine", "collectgarbage", "string.pack", "string.dump"]
    {
        assert_fails(&[(&format!("return {name}"), &format!("scripts cannot use `{name}`"))]);
    }
    assert_fails(&[
        ("math.random(6)", "ctx:random(n)"),
        ("ipiars({})", "did you mean \"ipairs\""),
        ("math.flor(1)", "did you mean \"math.floor\""),
        ("('').dump(print)", "scripts cannot use `string.dump`"),
    ]);
}

#[test]
fn keys_come_in_one_order() {
    let fill = "local t, seen = { b = 1, a = 1, 1, [-2] = 1, [0.5] = 1, [true] = 1, [false] = 1 }, ''
        t[unit(2)], t[unit(1)] = 1, 1";
    for keys in ["pairs(t)", "next, t"] {
        let code = format!(
            "{fill} for key in {keys} do t[key], t.b = nil; seen = seen .. tostring(key) .. ' ' end return seen"
        );
        assert_gives(&[(&code, "-2 0.5 1 a false true M1 M2 ")]);
    }
    assert_fails(&[("pairs({ [{}] = 1 })", "has no order"), ("pairs(nil)", "`pairs` needs a table, and got nil")]);
}

#[test]
fn text_never_shows_an_address() {
    assert_gives(&[
        ("return tostring({}) .. tostring(print) .. tostring(0 / 0)", "tablefunctionnan"),
        ("return ('%s %s %d%%p'):format({}, unit(3), 5)", "table M3 5%p"),
        ("return tostring(setmetatable({}, { __name = 'Named' }))", "table"),
    ]);
    assert_fails(&[("string.format('%-20p', 'text')", "shows an address")]);
    let sandbox = Sandbox::new();
    sandbox.run::<()>("print({}, nil, 1)").unwrap();
    assert_eq!(sandbox.lua.globals().get::<String>("printed").unwrap(), "table\tnil\t1");
}

#[test]
fn sorting_keeps_ties_in_order() {
    for count in [0, 1, 2, 7, 300] {
        let code = format!(
            "local t = {{}} for n = 1, {count} do t[n] = n end
            table.sort(t, function(a, b) return a % 3 < b % 3 end) return t"
        );
        let mut expected: Vec<u32> = (1..=count).collect();
        expected.sort_by_key(|n| n % 3);
        assert_eq!(Sandbox::new().run::<Vec<u32>>(&code).unwrap(), expected);
    }
    assert_gives(&[("local t = { 'c', 'a', 'b' } table.sort(t) return table.concat(t)", "abc")]);
    assert_fails(&[("table.sort({ 1, 'a' })", "cannot sort string against number")]);
}

#[test]
fn pcall_catches_errors_but_not_the_limits() {
    assert_gives(&[
        ("return select(2, pcall(error, 'plain'))", "plain"),
        ("return select(2, xpcall(error, string.upper, 'plain'))", "PLAIN"),
        ("return select(3, xpcall(function(a) return 1, a end, print, 'kept'))", "kept"),
    ]);
    assert_fails(&[
        ("local function spin() while true do end end while true do pcall(spin) end", "over budget"),
        ("local function spin() while true do end end xpcall(spin, spin)", "over budget"),
        ("pcall(function() local s = 'x' while true do s = s .. s end end)", "not enough memory"),
    ]);
}

#[test]
fn metatables_work_without_the_unsafe_metamethods() {
    for name in ["__gc", "__close", "__mode"] {
        assert_fails(&[(&format!("setmetatable({{}}, {{ {name} = print }})"), name)]);
    }
    assert_fails(&[("setmetatable(_G, nil)", "belongs to the engine")]);
    assert_gives(&[
        ("local m = { x = 'y' } m.__index = m return setmetatable({}, m).x", "y"),
        ("local m = {} return tostring(getmetatable(setmetatable({}, m)) == m)", "true"),
        ("local m = {} local t = setmetatable({}, m) m.__len = function() return 9 end return #t", "9"),
        ("return tostring(getmetatable(_G) or getmetatable(unit(1)))", "nil"),
    ]);
}

#[test]
fn slow_library_calls_are_over_budget_before_they_start() {
    let sparse = "local t = {} for n = 40, 0, -1 do t[1 << n] = 1 end";
    for code in [
        "(''):rep(math.maxinteger)",
        "string.rep('x', '1e12')",
        "('a'):rep(200):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))",
        "('a'):rep(5000):gsub('.-.-.-b', '')",
        "('a'):rep(5000):gmatch('[%a]+[^]]+(%w)-b')()",
        "('('):rep(100000):find('%b()')",
        "('a'):rep(200000):find(('a'):rep(100000) .. 'b', 1, true)",
        "local n = 0 table.insert(setmetatable({}, { __len = function() n = n + (1 << 50) return n end }), 1, 0)",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 50)",
        "table.unpack({}, math.mininteger, math.maxinteger)",
        &format!("{sparse} while true do table.insert(t, 1, 0) end"),
        &format!("{sparse} while true do table.remove(t, 1) end"),
    ] {
        assert_fails(&[(&format!("do end {code}"), "over budget")]);
    }
}

#[test]
fn ordinary_library_calls_are_unchanged() {
    assert_gives(&[
        ("return (' deal six '):rep(20):match('^%s*(.-)%s*$'):sub(-8)", "deal six"),
        ("return (('hit = 6, '):rep(50):gsub('(%w+)%s*=%s*(%w+), ', '%2')):sub(49)", "66"),
        ("return (('a-b [c]'):gsub('%f[%w]%w', string.upper))", "A-B [C]"),
        ("local t = { 'b' } table.insert(t, 'c') table.insert(t, 1, 'a') table.remove(t) return table.concat(t)", "ab"),
        ("return utf8.len('épée') .. ('ab'):rep(2, '-')", "4ab-ab"),
    ]);
    assert_fails(&[
        ("table.insert(nil, 1)", "bad argument #1 to 'table.insert'"),
        ("string.find('a', '[a')", "malformed pattern"),
        ("string.gsub('a', 'a', function() error('mine') end)", "cards/a.lua:1: mine"),
    ]);
}

#[test]
fn a_new_global_is_refused_once_sealed() {
    let play = Sandbox::new();
    let message = play.load_and_seal("early = 1 return { play = function() late = 1 end }").call::<()>(()).unwrap_err();
    assert!(message.to_string().contains("`late`") && message.to_string().contains("ctx:add"));
}

#[test]
fn kept_state_is_found_named_and_undone() {
    for (before, change, read, what, word) in [
        ("local n = 0", "n = n + 1", "n", "the variable `n`", "n"),
        ("local n", "n = 1", "n", "the variable `n`", "n"),
        ("total = 0", "total = 1", "total", "the global `total`", "total"),
        ("local t = { a = { n = 0 } }", "t.a.n = 1", "t.a.n", "the field `n` in the table `t`", "t"),
        ("log = {}", "log[1] = 1", "#log", "the table `log`", "log"),
        ("local t = { 1 }", "t[1] = nil", "#t", "the table `t`", "t"),
        ("local t = {}", "setmetatable(t, { __index = { 1 } })", "t[1]", "the table `t`", "t"),
        (
            "local m = { __eq = function() return true end } local v = setmetatable({ 1 }, m)",
            "v = setmetatable({ 2 }, m)",
            "v[1]",
            "the variable `v`",
            "v",
        ),
        ("", "math.pi = 3", "math.pi", "the field `pi` in the table `math`", "math"),
    ] {
        let sandbox = Sandbox::new();
        let code =
            format!("{before}\nreturn {{ play = function(go) if go then {change} end return tostring({read}) end }}");
        let play = sandbox.load_and_seal(&code);
        let original: String = play.call(false).unwrap();
        assert_eq!(sandbox.verify().0, None, "{change}");
        assert_ne!(play.call::<String>(true).unwrap(), original);
        let message = format!("a script changed {what} during play");
        assert_eq!(sandbox.verify(), (Some(message), Some("@cards/a.lua".into()), Some(2), Some(word.into())));
        assert_eq!(play.call::<String>(false).unwrap(), original);
        assert_eq!(sandbox.verify().0, None);
    }
}

#[test]
fn locals_and_constants_are_not_state() {
    let sandbox = Sandbox::new();
    let code = "local odd = { nan = 0 / 0 } odd.odd = odd
        return { play = function() local t = {} for key in pairs(odd) do table.insert(t, key) end return #t end }";
    assert_eq!(sandbox.load_and_seal(code).call::<u32>(()).unwrap(), 2);
    assert_eq!(sandbox.verify().0, None);
}
