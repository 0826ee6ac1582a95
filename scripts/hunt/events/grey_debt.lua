local party = require("expedition.party")

relic {
  name = "Grey Whistle",
  text = "A Dire Wolf joins you at the start of each fight.",
  rarity = "special",
  color = "#a9b4d6",
  icon = "paw-print",
  on_battle_start = { actions.spawn("dire_wolf") },
}

event {
  id = "grey_debt",
  name = "The Grey Debt",
  text = "The sequel to The Snared Cub. Its weight makes it all but certain to be the next omen.",
  icon = "paw-print",
  color = "#a9b4d6",
  weight = 50,
  once = true,
  condition = function(run) return run:get("freed_the_cub") > 0 end,
  enter = function(run)
    run:choose {
      text = "A she-wolf stands across the path, with a limping cub behind her. She has brought a haunch of deer "
        .. "and a hollow bone. She would plainly like to get this over with.",
      options = {
        { id = "whistle", hero = (party.healthiest(run)), relic = "grey_whistle" },
        { id = "venison", label = "The venison", text = "Everyone heals 15 HP.", icon = "drumstick", heal = 15 },
      },
    }
  end,
}
