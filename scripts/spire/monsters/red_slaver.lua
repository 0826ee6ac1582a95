local level = amounts.by_difficulty

counter { name = "Net Thrown" }

---@param ctx Context
---@return string
local function next_move(ctx)
  local slaver = ctx.actor
  local last = slaver.last_card
  if not last then return "stab" end
  local has_net = slaver:counter("net_thrown") == 0
  if has_net and ctx:random(100) <= 25 then return "entangle" end
  if last == "scrape" and ctx.difficulty >= 17 then return "stab" end
  if slaver.streak >= 2 then return last == "scrape" and "stab" or "scrape" end
  return not has_net and ctx:random(100) <= 45 and "stab" or "scrape"
end

monster {
  name = "Red Slaver",
  text = "Has one net, which stops your attacks for a turn.",
  color = "#d0524a",
  icon = "link",
  hp = { 46, 50 },
  cards = {
    card {
      name = "Stab",
      icon = "sword",
      target = targets.hero(),
      actions = { actions.attack(level(13, { [2] = 14 })) },
    },
    card {
      name = "Scrape",
      icon = "slash",
      target = targets.hero(),
      actions = { actions.attack(level(8, { [2] = 9 })), actions.apply("vulnerable", level(1, { [17] = 2 })) },
    },
    card {
      name = "Entangle",
      icon = "link",
      target = targets.hero(),
      actions = { actions.apply("entangled", 1) },
    },
  },
  deck = next_move,
  on_play = function(ctx, play)
    if play.card.id == "entangle" then ctx:set(ctx.owner, "net_thrown", 1) end
  end,
  by_difficulty = { [7] = { hp = { 48, 52 } } },
}
