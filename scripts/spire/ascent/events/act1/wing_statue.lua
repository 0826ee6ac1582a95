local deck = require("ascent.deck")
local picks = require("picks")
local tale = require("ascent.tale")

local option = tale.option

---The attacks with a hit of 10 or more, and the upgrades that this takes. A pack's own has the tag `heavy`.
-- stylua: ignore
local HEAVY = {
  bash = 1, blood_for_blood = 0, bludgeon = 0, carnage = 0, clash = 0, cleave = 1, clothesline = 0,
  dramatic_entrance = 1, feed = 0, fiend_fire = 1, hand_of_greed = 0, headbutt = 1, heavy_blade = 0, hemokinesis = 0,
  immolate = 0, pommel_strike = 1, reckless_charge = 1, ritual_dagger = 0, searing_blow = 0, sever_soul = 0,
  swift_strike = 1, uppercut = 0, wild_strike = 0,
}

---@param held DeckCard
---@return boolean
local function is_heavy(held)
  return held.upgrades >= (HEAVY[held.base_id] or math.huge) or table.concat(held.tags, " "):find("heavy") ~= nil
end

event {
  name = "Wing Statue",
  icon = "bird",
  pool = "act1",
  once = true,
  enter = function(run)
    local can_break = #run:cards(1, is_heavy) > 0
    tale.ask(run, "A stone bird spreads its wings over a heap of offerings. Something rattles inside it.", {
      option("Pray", "Lose 7 HP. Remove a card.", function()
        run:lose_hp(1, 7)
        deck.remove(run)
      end),
      option(
        "Break it",
        "Gain 50 to 80 Gold.",
        function() run:add("gold", picks.between(run, 50, 80)) end,
        { enabled = can_break, reason = "It takes an attack that hits for 10." }
      ),
      tale.leave(),
    })
  end,
}
