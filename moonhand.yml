# The globals of a script, for selene. Their types are in scripts/types/.
---
base: lua53
globals:
  action: { args: [{ type: "..." }] }
  ai: { any: true }
  amount: { args: [{ type: "..." }] }
  area: { args: [{ type: "..." }] }
  agent:
    args:
      - type: table
  campaign: { args: [{ type: "..." }] }
  card: { args: [{ type: "..." }] }
  card_type: { args: [{ type: "..." }] }
  condition: { args: [{ type: "..." }] }
  counted: { args: [{ type: "..." }] }
  counter: { args: [{ type: "..." }] }
  delayed: { args: [{ type: "..." }] }
  event: { args: [{ type: "..." }] }
  figure: { args: [{ type: "..." }] }
  game: { args: [{ type: "..." }] }
  hero: { args: [{ type: "..." }] }
  keyword: { args: [{ type: "..." }] }
  monster: { args: [{ type: "..." }] }
  name_of: { args: [{ type: "..." }] }
  pile: { args: [{ type: "..." }] }
  potion: { args: [{ type: "..." }] }
  rarity: { args: [{ type: "..." }] }
  relic: { args: [{ type: "..." }] }
  room: { args: [{ type: "..." }] }
  rule: { args: [{ type: "..." }] }
  sound: { args: [{ type: "..." }] }
  status: { args: [{ type: "..." }] }
  targeting: { args: [{ type: "..." }] }
  theme: { args: [{ type: "..." }] }
  tile: { args: [{ type: "..." }] }
  up: { args: [{ type: "..." }] }
  when: { args: [{ type: "..." }] }
  actions: { property: new-fields }
  actions.*: { any: true }
  amounts: { property: new-fields }
  amounts.*: { any: true }
  areas: { property: new-fields }
  areas.*: { any: true }
  conditions: { property: new-fields }
  conditions.*: { any: true }
  live: { property: new-fields }
  live.*: { any: true }
  patch: { property: new-fields }
  patch.*: { any: true }
  targets: { property: new-fields }
  targets.*: { any: true }
  # Missing from selene's own list, and used by the sandbox.
  debug.upvalueid: { args: [{ type: function }, { type: number }] }
  math.type: { args: [{ type: any }] }
  string.dump: { args: [{ type: function }, { type: bool, required: false }] }
