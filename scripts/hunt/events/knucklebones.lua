local STAKE = 15

event {
  name = "Knucklebones",
  text = "A game of dice, for a party with Amber to lose. The pot doubles until it is taken or lost.",
  icon = "dices",
  color = "#d2b48c",
  condition = function(run) return run:get("amber") >= STAKE end,
  enter = function(run)
    local pick = run:choose {
      text = "A skeleton sits against a milestone, shaking something in its fist. It is short of two knuckles. "
        .. "It pats the ground beside it, and does its best to look unlucky.",
      options = {
        { id = "play", label = "Play", text = "Each rolls a die. Ties are yours.", cost = { amber = STAKE } },
        { id = "leave", label = "Walk on" },
      },
    }
    if pick.id == "leave" then return end

    local pot = STAKE
    repeat
      local yours, theirs = run:random(6), run:random(6)
      local throw = "You roll " .. yours .. ", and the skeleton " .. theirs .. "."
      if yours < theirs then return run:tell(throw .. " It sweeps up the pot, grinning as ever.") end
      pot = pot * 2
      pick = run:choose {
        text = throw .. " Its jaw drops, and it has to feel about for it.",
        options = {
          { id = "take", label = "Take the pot", text = "Gain " .. pot .. " Amber." },
          {
            id = "double",
            label = "Double or nothing",
            enabled = pot < 100,
            reason = "The skeleton has nothing left to bet.",
          },
        },
      }
    until pick.id == "take"
    run:add("amber", pot)
  end,
}
