-- What every function shares. The files of this folder form one library, after a line that sets
-- LIBRARY and FORMAT. While a library loads it sees no global but `redis`.
--
-- Lua's `<` on strings follows the server's locale, so no function uses it.

-- Every call declares all of the namespace's keys, in this order.
local META, EXECUTIONS, PAYLOADS, RESULTS, RECORDS, FEED, HOLDS, COMMITS, COUNTS
local IDS, LINES, EVENTS, RECORD_KEYS, COMMIT_TIMES

-- The most values that one `unpack` yields. It is even, and half of what Lua's stack holds.
local CHUNK = 4000

-- Without `no-writes` a replica refuses the function, so a read is never stale.
local ALWAYS = { 'allow-oom' }

local function register(name, flags, body)
  redis.register_function {
    function_name = LIBRARY .. '_' .. name,
    flags = flags,
    callback = function(keys, args)
      META, EXECUTIONS, PAYLOADS, RESULTS, RECORDS, FEED, HOLDS, COMMITS, COUNTS,
        IDS, LINES, EVENTS, RECORD_KEYS, COMMIT_TIMES = unpack(keys)
      return body(args, keys)
    end,
  }
end

-- A primary that takes no writes refuses a read with those flags too, so each has a twin for then.
local function register_read(name, body)
  register(name, ALWAYS, body)
  register(name .. '_ro', { 'no-writes' }, function(args)
    local info = redis.pcall('INFO', 'replication')
    if type(info) == 'string' and info:find('master_host:', 1, true) then
      return redis.error_reply('READONLY replica')
    end
    return body(args)
  end)
end

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function damaged(key)
  return redis.error_reply('FF_DAMAGED ' .. key)
end

-- A whole number as a command's argument. No command is given a Lua number, since some servers
-- write 100000000 as 1e+8.
local function digits(number)
  return string.format('%.0f', number)
end

-- A whole number from the store, or nil.
local function whole(text)
  return text and #text < 16 and text:find('^%d+$') and tonumber(text) or nil
end

-- Why the caller may not write to the namespace, or nil. The arguments come from META.
local function refusal(expected, id, format)
  if id ~= expected then return redis.error_reply('FF_DELETED namespace') end
  if not whole(format) then return damaged(META) end
  if format ~= FORMAT then return redis.error_reply('FF_FORMAT ' .. format) end
end

-- Lists travel in the arguments as a count and then the items. Each call of the returned function
-- gives the next list, as the index before its first item and its length.
local function lists(args, at)
  return function()
    local base, count = at, tonumber(args[at])
    at = at + count + 1
    return base, count
  end
end

-- The values of the fields list[base + 1] to list[base + count], with false for a missing one.
local function values(key, list, base, count)
  if count == 0 then return {} end
  local found = redis.call('HMGET', key, unpack(list, base + 1, base + math.min(count, CHUNK)))
  for done = CHUNK, count - 1, CHUNK do
    local last = base + math.min(count, done + CHUNK)
    local more = redis.call('HMGET', key, unpack(list, base + done + 1, last))
    for i = 1, #more do found[done + i] = more[i] end
  end
  return found
end

-- Holds are hints, so they stay out of the AOF and cost no fsync.
local function write_holds(command, ...)
  redis.set_repl(redis.REPL_NONE)
  local reply = redis.pcall(command, HOLDS, ...)
  redis.set_repl(redis.REPL_ALL)
  return reply
end
