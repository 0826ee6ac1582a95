local party = require("expedition.party")

local BITE = 6

event {
  id = "snared_cub",
  name = "The Snared Cub",
  text = "A kindness that The Grey Debt repays. It comes only while there is road left for that.",
  icon = "paw-print",
  color = "#a9b4d6",
  weight = 2,
  once = true,
  condition = function(run) return run.floor <= 5 end,
  enter = function(run)
    local number, hero = party.healthiest(run)
    local pick = run:choose {
      text = "A wolf cub has one leg in a poacher's wire, and has bitten everything within reach. "
        .. "The wire is strung with Amber beads. Something large is watching from the ferns.",
      options = {
        {
          id = "free",
          label = "Work the wire loose",
          text = "The " .. hero.name .. " loses " .. BITE .. " HP. Wolves remember.",
          enabled = hero.hp > BITE,
          reason = "Nobody has the blood to spare.",
        },
        { id = "rob", label = "Take the beads", text = "Gain 20 Amber." },
      },
    }
    if pick.id == "rob" then return run:add("amber", 20) end
    run:lose_hp(number, BITE)
    run:set("freed_the_cub", 1)
  end,
}
