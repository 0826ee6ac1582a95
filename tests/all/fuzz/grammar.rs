//! Random Lua over the whole API. The calls, hooks and library come from the editor stubs, so new ones are covered.

use crate::annotations::{Item, Sort, items, items_in, quoted};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeMap;
use std::rc::Rc;

/// `<name>` stands for any of that rule's forms, which ` | ` parts. A form that is given twice is twice as likely.
/// Each sort of definition has an `f1` and an `f2`, so those ids suit any argument.
const RULES: &str = r#"
string => "f1" | "f2"
number => <small> | <small> | <small> | <small> | <small> | <Unit>.hp | ctx.stacks | <extreme>
integer => <number>
small => 0 | 1 | 1 | 2 | 3 | 7
extreme => -1 | -7 | 0.5 | 999 | 999999 | -999999 | 1e30
boolean => true | false
nil => nil
where => <Position> | { owner = <Unit> } | { owner = <Unit>, position = <Position> }
Unit => ctx.actor | (ctx.target or ctx.actor) | unit(ctx, <small>)
Card => (ctx.card or held(ctx, 0)) | held(ctx, <small>)
Cell => { x = <small>, y = <small> } | (<Unit>.at or { 0, 0 }) | { <number>, <number> }
Place => <Unit> | <Cell>
Cell[] => {} | { <Cell>, <Cell> } | ctx:cells_within(<Place>, <number>)
T[] => {} | ctx:units() | <Unit>:cards(<Pile>) | { "a", "b" } | <Cell[]>
CardFilter => { type = "attack" } | { not_type = "skill", tag = "f1" } | { not_tag = "f1" } | { id = <string> }
fun() => function() <call> end
wild => nil | true | "" | "\255" | 0/0 | math.mininteger | {} | { {} } | print | ctx | event | <Unit> | <Card> | <Cell>
change => event.amount = <number> | event.target = <Unit> | event.to = <Cell> | event.pile = <Pile> | event.repeats = <small> | event:cancel()
body => <call> | <call> <call> | <call> <call> <call>
hook => <any hook> = function(ctx, event) <body> end | <any hook> = function(ctx, event) if ctx:chance(40) then <body> end end | <any hook> = { <Action> } | <listed hook>
listed hook => <any hook> = { when(<counting>, { actions.gain("f1", amounts.own_stacks()), <Action> }) } | <any hook> = { defer = true, <Action> } | on_any_attack = { when(conditions.took_hp(), { actions.heal(amounts.hp_lost()) }) } | before_any_status = { when(conditions.is_debuff(), { actions.cancel(), actions.block(amounts.that_much()) }) } | on_any_step = { when(conditions.caused_by("walk"), { actions.spend("f1") }) }
counting => conditions.every(2) | conditions.every(3, { type = "attack", per = "run" }) | conditions.once_a_turn() | conditions.once_a_fight() | conditions.card_is("skill") | conditions.own_doing() | conditions.is_hero() | conditions.is_monster()
before => before_attack = function(ctx, event) event.amount = <number> end | before_any_damage = function(ctx, event) event.target = <Unit> end | before_step = function(ctx, event) event.to = <Cell> end | before_play = function(ctx, event) event.pile, event.repeats = <Pile>, <small> end | <before hook> = function(ctx, event) event:cancel() end | <before hook> = function(ctx, event) <change> end
hooks => <hook> | <hook>, <hook> | <hook>, <before>
passive => <hooks> | <hooks>, <stat> = <Modifier> | <hooks>, lingers = true | <hooks>, hides_intents = true, unplayable_cost = function(ctx) return <number> end
Modifier => { add = <small> } | { add = function(ctx) return <number> end } | { multiply = function(ctx) return <number> end } | { multiply = <extreme> } | function(ctx, event) return event.amount + <number> end
Number => <small> | <small> | <small> | <small> | <small> | up(<small>, <small>) | <extreme> | <Amounts>
Action => <engage> | <Actions> | <Actions> | <Actions> | <Actions> | <Actions> | when(<Conditions>, { <Action> }, { <Actions> })
engage => actions.engage { move = <small> } | actions.engage { move = <small>, attack = <small>, travel = <Travel>, targets = 2 } | actions.engage { attack = 2, range = 3, area = { { 0, 0 }, { <small>, 1 } } }
ActionOptions => {} | {} | {} | { to = <Targetings> } | { times = <small>, range = <small> } | { times = amounts.x() }
TargetingOptions => {} | { range = <small> } | { range = 9, area = <Areas> } | { range = 3, where = <Conditions> }
playable => target = <Targetings>, actions = { <Action>, <Action> } | target = <Targetings>, text = "?", play = function(ctx) <body> end
extra => exhaust = true | playable = <Conditions> | <hooks> | <hooks>, listens = "anywhere" | costs = { f1 = 0 } | tags = { "f1" } | initiative = <small>
card => type = "attack", rarity = "common", cost = <cost>, <playable>, <extra>
cost => 0 | 0 | 1 | "X"
deck => { weights = { a = 1, b = <small> }, max_streak = 1 } | { opener = "b", cycle = { "a", "b" } } | nil
size => 1 | 1 | 2
holds => "number" | "number" | "unit" | "card" | "cell" | "text"
monster => hp = { 5, 40 }, size = <size>, by_difficulty = { [1] = { hp = 9, statuses = { f2 = 1 }, deck = <deck> } }, <passive>, deck = <deck>, cards = { card { id = "a", <playable> }, card { id = "b", <playable> } }
"#;

const PRELUDE: &str = r#"
local function unit(ctx, n) return ctx:unit((n % 2 == 0 and "H" or "M") .. n // 2 + 1) or ctx.actor end
local function held(ctx, n) return ctx:unit("H1"):cards(n % 2 == 0 and "hand" or "discard")[n // 2 + 1] or ctx:card_pool()[1] end
"#;

/// Each is defined as `f1` and as `f2`. The second is plain, so that not every fight meets a fault at once.
const DEFINITIONS: [(&str, &str, &str); 11] = [
    ("pile", "hidden = <boolean>", "shared = true, hidden = <boolean>"),
    ("keyword", "<hooks>", "at_turn_end = <Pile>"),
    (
        "rule",
        "text = '?', progress = function(ctx) return <number> end, <passive>",
        "before_victory = { actions.cancel() }",
    ),
    ("card", "<card>", "<card>"),
    ("status", "signed = <boolean>, <passive>", "decay = <Moment>"),
    ("counter", "resource = true, <passive>", "holds = <holds>, shown = true"),
    ("tile", "hazard = <boolean>, obstacle = <boolean>, <passive>", "solid = true"),
    ("potion", "<playable>", "<playable>"),
    ("relic", "<passive>", "text = '?'"),
    ("delayed", "run = function(ctx) <body> end", "run = function() end"),
    ("monster", "<monster>", "hp = 9"),
];

#[derive(Clone)]
pub struct Grammar(Rc<BTreeMap<String, Vec<String>>>);

/// What stands for a parameter. The stubs say `string` of every id, so the few that are not ours go by name.
fn argument(name: &str, kind: &str) -> String {
    match (name.trim_end_matches('?'), kind) {
        ("card_type", _) => "'attack'".into(),
        ("color", _) => "'#c0392b'".into(),
        ("pool", _) => "nil".into(),
        ("levels", _) => "{ [1] = 3 }".into(),
        ("label", _) => "'M2'".into(),
        (_, kind) if kind.starts_with("Position|") => "<where>".into(),
        (_, kind) if kind.starts_with('{') => {
            let fields = kind.trim_matches(['{', '}', ' ']).split(", ").filter_map(|field| field.split_once("?: "));
            format!(
                "some({{ {} }}, <small>)",
                fields.map(|(name, kind)| format!("{name} = <{kind}>,")).collect::<String>()
            )
        }
        _ => format!("<{kind}>"),
    }
}

/// Each call of `ctx`, a unit or a card, and a read of each field.
fn uses(stubs: &[Item]) -> Vec<String> {
    let receiver = |class: &str| match class {
        "Context" => Some("ctx".to_string()),
        "Unit" | "Card" => Some(format!("<{class}>")),
        _ => None,
    };
    let call = |item: &Item| {
        let (class, name) = item.name.split_once(':')?;
        let arguments: Vec<_> = item.members.iter().map(|member| argument(&member.name, &member.kind)).collect();
        let form = |arguments: &[String]| Some(format!("_ = {}:{name}({});", receiver(class)?, arguments.join(", ")));
        let wild = form(&arguments.iter().take(1).cloned().chain(["<wild>".into()]).collect::<Vec<_>>())?;
        Some(std::iter::repeat_n(form(&arguments)?, 15).chain([wild]))
    };
    let reads = stubs.iter().flat_map(|class| {
        let of = if class.name == "Event" { Some("(event or _)".into()) } else { receiver(&class.name) };
        of.into_iter()
            .flat_map(|of| class.members.iter().map(move |member| format!("_ = {of} and {of}.{};", member.name)))
    });
    let reads: Vec<_> = reads.collect();
    let forms = stubs.iter().filter_map(call).flatten().chain([reads.clone(), reads].concat());
    forms.map(|form| format!("do local _; {form} end")).collect()
}

/// The entries of one of the library's tables that a game has.
fn library(class: &Item, game: &str) -> Vec<String> {
    let table = class.name.to_lowercase().replace("targetings", "targets");
    let usable = class.members.iter().filter(|member| !member.text.contains("Only in") || member.text.contains(game));
    // These are refused in a card, so `listed hook` has them.
    let for_hooks: Vec<String> = items("scripts/hook_parts.lua").into_iter().map(|item| item.name).collect();
    let for_hooks = [for_hooks, vec!["conditions.status_is".into()]].concat();
    let usable = usable.filter(|entry| !for_hooks.contains(&format!("{table}.{}", entry.name)));
    let entry = |member: &crate::annotations::Member| {
        let parameters = member.kind["fun(".len()..member.kind.rfind(')').unwrap()].split(", ");
        let arguments: Vec<_> =
            parameters.filter_map(|member| member.split_once(": ")).map(|(a, b)| argument(a, b)).collect();
        format!("{table}.{}({})", member.name, arguments.join(", "))
    };
    usable.map(entry).collect()
}

fn parse(rules: &str) -> BTreeMap<String, Vec<String>> {
    let written = rules.lines().filter_map(|line| line.split_once(" => "));
    written.map(|(name, forms)| (name.into(), forms.split(" | ").map(String::from).collect())).collect()
}

impl Grammar {
    pub fn of(game: &str) -> Grammar {
        let mut rules = parse(RULES);
        let stubs = items_in("scripts/types");
        let fields = |class: &str, is_wanted: &dyn Fn(&str, &str) -> bool| {
            let members = stubs.iter().filter(|member| member.name == class).flat_map(|member| &member.members);
            members
                .filter(|member| is_wanted(&member.name, &member.kind))
                .map(|member| member.name.replace('?', ""))
                .collect()
        };
        rules.insert("any hook".into(), fields("Hooks", &|_, kind| kind == "Hook"));
        rules.insert("before hook".into(), fields("Hooks", &|name, _| name.starts_with("before_")));
        rules.insert("stat".into(), fields("Passive", &|_, kind| kind == "Modifier"));
        rules.insert("call".into(), uses(&stubs));
        for alias in stubs.iter().filter(|member| member.sort == Sort::Alias && !quoted(&member.types[0]).is_empty()) {
            let form = |word: &str| if word == "string" { "<string>".into() } else { word.to_string() };
            rules.insert(alias.name.clone(), alias.types[0].split('|').map(form).collect());
        }
        for class in items("scripts/types/signatures.lua").iter().filter(|member| member.sort == Sort::Class) {
            rules.insert(class.name.clone(), library(class, game));
        }
        Grammar(Rc::new(rules))
    }

    /// A grammar of other rules, with the forms of `<call>`.
    pub fn from_rules(rules: &str, calls: Vec<String>) -> Grammar {
        let mut rules = parse(rules);
        rules.insert("call".into(), calls);
        Grammar(Rc::new(rules))
    }

    fn rule(&self, name: &str) -> BoxedStrategy<String> {
        let forms = match self.0.get(name) {
            Some(forms) => forms.clone(),
            None if name.contains('|') => name
                .split('|')
                .map(|member| if member.starts_with('"') { member.into() } else { format!("<{member}>") })
                .collect(),
            None => panic!("no rule makes a {name}"),
        };
        let grammar = self.clone();
        select(forms).prop_flat_map(move |form| grammar.expand(&form)).boxed()
    }

    pub fn expand(&self, form: &str) -> BoxedStrategy<String> {
        let part =
            |(place, part): (usize, &str)| if place % 2 == 0 { Just(part.into()).boxed() } else { self.rule(part) };
        form.split(['<', '>']).enumerate().map(part).collect::<Vec<_>>().prop_map(|parts| parts.concat()).boxed()
    }

    /// A file that defines two things of each sort.
    pub fn pack(&self) -> BoxedStrategy<String> {
        const SOME: &str = "local function some(all, n) local one = {} for key, value in pairs(all) do \
            one[key], n = n % 3 ~= 0 and value or nil, n + 1 end return one end\n";
        let both =
            |(sort, first, second)| format!("{sort} {{ id = 'f1', {first} }}\n{sort} {{ id = 'f2', {second} }}\n");
        self.expand(&[PRELUDE, SOME, &DEFINITIONS.map(both).concat()].concat())
    }
}
