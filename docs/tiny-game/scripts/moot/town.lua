room {
  name = "Bookseller",
  text = "Call in Favours for cards.",
  icon = "book-open",
  color = "#d9ac4f",
  enter = function(run)
    local wares = {
      { card = "last_word+", cost = { favours = 3 } },
      { card = "trick_question+", cost = { favours = 2 } },
      { label = "Edit your notes", text = "Remove a card.", remove = true, cost = { favours = 2 } },
    }
    repeat
      local bought = run:choose { text = "Nothing here is for sale, exactly.", options = wares, skippable = true }
    until not bought
  end,
}

room {
  name = "Street",
  text = "You never know whom you will meet.",
  icon = "signpost",
  color = "#8fd3f0",
  enter = function(run) run:event(run:draw_event() or "old_rival") end,
}

event {
  name = "Old Rival",
  icon = "angry",
  color = "#b06ad0",
  enter = function(run)
    local pick = run:choose {
      text = "The man who shouted you down last spring is blocking the lane, and a crowd is forming.",
      options = {
        { id = "supper", label = "Stand him supper", text = "Heal 8 HP.", heal = 8, cost = { favours = 1 } },
        { id = "argue", label = "Have it out", text = "Win a fight, for 3 Favours." },
      },
    }
    if pick.id == "argue" then
      run:battle("market")
      run:add("favours", 3)
    end
  end,
}
