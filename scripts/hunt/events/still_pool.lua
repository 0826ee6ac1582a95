local COST = 5

event {
  id = "still_pool",
  name = "The Still Pool",
  text = "Copies a card, for its owner's HP.",
  icon = "copy",
  color = "#8fd3f0",
  enter = function(run)
    run:choose {
      text = "Leaves fall on this water and do not ripple it. Your reflections arrive a moment after you do, "
        .. "carrying all that you carry. One of them holds something out.",
      options = {
        {
          id = "reach",
          label = "Reach in",
          text = "Copy a card. Its owner loses " .. COST .. " HP.",
          effect = function()
            local heroes = run.heroes
            local original = run:pick_card {
              title = "What does it hold?",
              filter = function(held) return held.type ~= "status" and heroes[held.hero].hp > COST end,
            }
            if not original then return false end
            run:copy_card(original)
            run:lose_hp(original.hero, COST)
          end,
        },
        { id = "leave", label = "Throw a stone in, and go" },
      },
    }
  end,
}
