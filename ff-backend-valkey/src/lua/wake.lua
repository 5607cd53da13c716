-- Wake-up hints. A message is 16 hex digits of topics, and then perhaps a number of milliseconds.
--
-- Were each commit of each worker sent to all, the cost would grow with the square of their number. So a
-- message to a crowd asks its readers to repeat it after a pause, in which its topics are not sent again.

local FEW, MILLIS_FOR_EACH, LONGEST_PAUSE = 8, 0.25, 100
local NO_TOPICS = '0000000000000000'

-- For each channel with a crowd: the pause, when the current one ends, and its topics in two halves.
-- It lives in the server's memory alone, and may be forgotten at any time.
local crowds, crowds_met, MOST_CROWDS = {}, 0, 10000

-- A hint may be lost, so a user who may not publish still commits.
local function wake(channel, topics)
  if topics == NO_TOPICS then return end
  local crowd, message = crowds[channel], topics
  if crowd then
    local time = now()
    if time >= crowd.ends or time < crowd.ends - LONGEST_PAUSE then
      crowd.ends, crowd.high, crowd.low = time + crowd.pause, 0, 0
    end
    local high = bit.bor(crowd.high, tonumber(topics:sub(1, 8), 16))
    local low = bit.bor(crowd.low, tonumber(topics:sub(9), 16))
    if high == crowd.high and low == crowd.low then return end
    crowd.high, crowd.low, message = high, low, topics .. ' ' .. digits(crowd.ends - time)
  end
  local readers = redis.pcall('PUBLISH', channel, message)
  if type(readers) ~= 'number' or readers <= FEW then
    crowds[channel] = nil
    return
  end
  if not crowd then
    if crowds_met >= MOST_CROWDS then crowds, crowds_met = {}, 0 end
    crowd, crowds_met = { ends = 0 }, crowds_met + 1
    crowds[channel] = crowd
  end
  crowd.pause = math.min(math.floor(readers * MILLIS_FOR_EACH), LONGEST_PAUSE)
end
