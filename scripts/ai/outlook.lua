-- What things are worth between fights before any is tried, and how much is tried.

local outlook = {}

---With fewer floors than this to go, what makes the party stronger has less time to pay.
local LONG_WAY = 14
---The effort for which the counts below are meant.
local USUAL_EFFORT = 2500

---The share of its worth that a lasting gain still has.
---@param run RunSoFar
---@return number
function outlook.time_to_pay(run)
  if run.floor == 0 then return 1 end
  return math.min(1, (run.floors - run.floor + 4) / LONG_WAY)
end

---@param run RunSoFar
---@return Gains
function outlook.prices(run)
  local weights, lasting = run.weights, outlook.time_to_pay(run)
  return {
    hp = weights.hp,
    peril = -2 * weights.hp,
    max_hp = weights.max_hp * lasting,
    cards = 0,
    choices = 0.8 * weights.upgrade * lasting,
    clutter = -weights.curse * lasting,
    removals = weights.removal * lasting,
    upgrades = weights.upgrade * lasting,
    relics = weights.relic * lasting,
    potions = weights.potion,
    fights = -25,
    deaths = -2 * weights.life,
    wins = 2 * weights.life,
  }
end

---@param run RunSoFar
---@return OutlookSettings
function outlook.settings(run)
  local weights, effort = run.weights, run.effort / USUAL_EFFORT
  -- A fight on a grid takes many times as long.
  local fights = (run.grid and 12 or 32) * effort
  return {
    worlds = 4,
    steps = 72,

    monster = 0.25,
    elite = 0.4,
    boss = 0.35,
    next_act = run.act < run.acts and 0.15 + 0.5 * (run.floor / math.max(run.floors / run.acts, 1) % 1) or 0,
    fights = math.min(fights, 400),
    nodes = 2 * run.effort,
    rounds = 25,
    candidates = 3,
    margin = 1.2 * weights.saving * weights.trust,

    samples = math.max(2, math.min(fights / 6, 24)),
    skill = weights.skill,
    spread = 0.4,
    hopeless = 0.75,
    life = weights.life,

    ware = weights.ware,
    bargain = 1.3,
    basket = 5,
    -- After the last act coins buy nothing, but of two equal wares the cheaper should win.
    savings = run.act < run.acts and 0.85 or 0.05,
  }
end

return outlook
