local picks = require("picks")

---@param held DeckCard
---@return boolean
local function is_dull(held) return held.type == "attack" and held.upgradable end

event {
  id = "cold_forge",
  name = "The Cold Forge",
  text = "Upgrades attacks: one that the player picks, or three by chance, for Amber.",
  icon = "anvil",
  color = "#ff8a4c",
  condition = function(run) return #run:cards(nil, is_dull) > 0 end,
  enter = function(run)
    run:choose {
      text = "A birch grows through the smithy's roof, but the anvil is sound. There is charcoal for one careful job. "
        .. "Amber would burn hotter, and much too fast to be choosy.",
      options = {
        {
          id = "charcoal",
          label = "Light the charcoal",
          text = "Upgrade an attack.",
          effect = function()
            local blade = run:pick_card { filter = is_dull, purpose = "upgrade" }
            return blade ~= nil and run:upgrade_card(blade)
          end,
        },
        {
          id = "amber",
          label = "Throw on Amber",
          text = "Upgrade 3 random attacks.",
          cost = { amber = 35 },
          effect = function()
            for _, blade in ipairs(picks.some(run, run:cards(nil, is_dull), 3)) do
              run:upgrade_card(blade)
            end
          end,
        },
        { id = "leave", label = "Leave it cold" },
      },
    }
  end,
}
