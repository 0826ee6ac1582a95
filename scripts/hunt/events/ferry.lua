local party = require("expedition.party")

event {
  id = "ferry",
  name = "The Ferry",
  text = "A toll, to be paid in Amber, HP or a card.",
  icon = "sailboat",
  color = "#6f9fe0",
  enter = function(run)
    local pick = run:choose {
      text = "The river is black, quick and full of ice. The ferryman keeps his hood up and his hand out. "
        .. '"Amber," he says, "or something that you know by heart. You will not miss it. Nobody ever has."',
      options = {
        {
          id = "pay",
          label = "Pay, and doze on the way",
          text = "Everyone heals 6 HP.",
          cost = { amber = 20 },
          heal = 6,
        },
        {
          id = "forget",
          label = "Give up a memory",
          text = "Remove a card. Its owner loses 3 max HP.",
          effect = function()
            local memory = run:pick_card { title = "What will you forget?", purpose = "remove" }
            if not memory then return false end
            run:remove_card(memory)
            run:gain_max_hp(memory.hero, -3)
          end,
        },
        {
          id = "swim",
          label = "Swim",
          text = "Everyone loses 3 HP." .. (party.least_hp(run) <= 3 and " Not everyone will get up again." or ""),
        },
      },
    }
    if pick.id == "swim" then party.lose_hp(run, 3) end
  end,
}
