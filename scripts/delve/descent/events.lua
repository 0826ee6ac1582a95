local picks = require("picks")
local rewards = require("descent.rewards")

event {
  name = "The Wishing Shaft",
  icon = "coins",
  color = "#5fb3b3",
  enter = function(run)
    local options = {}
    for number, hero in ipairs(run.heroes) do
      table.insert(options, {
        id = hero.kind,
        label = "The " .. hero.name .. " drops a coin",
        text = "Lose the Fumble from that fortune deck.",
        cost = { silver = 25 },
        enabled = #run:cards(number, { id = "fumble" }) > 0,
        reason = "The Fumble is already gone.",
        effect = function() run:remove_card(number, "fumble") end,
      })
    end
    table.insert(options, {
      id = "climb",
      label = "Climb down for the coins",
      text = "Gain 30 Silver. The first delver gains a Slip.",
      effect = function()
        run:add("silver", 30)
        run:add_card(1, "slip")
      end,
    })
    run:choose {
      text = "The town's well passes through here. Wishes lie in drifts on a ledge below.",
      options = options,
      skippable = true,
    }
  end,
}

event {
  name = "The Last Party's Pack",
  icon = "backpack",
  color = "#d08a4a",
  condition = function(run) return #run:relic_pool() > 0 end,
  enter = function(run)
    local found, options = picks.one(run, run:relic_pool()), {}
    for number, hero in ipairs(found and run.heroes or {}) do
      options[number] = {
        id = hero.kind,
        label = "The " .. hero.name .. " reaches in, and loses 6 HP",
        hero = number,
        relic = found and found.id,
        enabled = hero.hp > 6,
        reason = "Too badly hurt.",
        effect = function() run:lose_hp(number, 6) end,
      }
    end
    run:choose {
      text = "It hangs in the middle of a bed of spikes, and something in it shines.",
      options = options,
      skippable = true,
    }
  end,
}

event {
  name = "The Warm Pool",
  icon = "droplets",
  color = "#74dba0",
  enter = function(run)
    local pick = run:choose {
      text = "Steam rises from black water. Small pale fish circle a carved die on the bottom.",
      options = {
        { id = "soak", label = "Soak", text = "Both delvers heal 8 HP.", heal = 8 },
        { id = "dive", label = "Dive for the die", text = "Improve both fortune decks at random." },
      },
    }
    for number = 1, pick.id == "dive" and #run.heroes or 0 do
      for _, charm in ipairs(picks.some(run, rewards.charms(run, number), 1)) do
        run:add_card(number, charm.card)
        charm.effect(run)
      end
    end
  end,
}

event {
  name = "Knocking",
  icon = "brick-wall",
  color = "#c9606b",
  once = true,
  enter = function(run)
    local pick = run:choose {
      text = "Someone is knocking behind a bricked-up arch, slowly, as if they had been at it for years.",
      options = {
        { id = "break", label = "Break it open", text = "A fight, for 40 Silver and an upgrade." },
        { id = "pass", label = "Knock back, and walk on" },
      },
    }
    if pick.id == "pass" or not run:battle("cistern") then return end
    run:add("silver", 40)
    run:choose {
      text = "A grindstone stands in the corner.",
      options = { { label = "Upgrade a card", upgrade = true } },
      skippable = true,
    }
  end,
}
