-- Committing. A script cannot roll back, so a commit first checks its guards and plans its writes,
-- then checks that the server will accept each of them, and only then writes.

local REMEMBER_MILLIS = 10 * 60 * 1000
local TYPE_OF =
  { HSET = 'hash', HDEL = 'hash', ZADD = 'zset', ZREM = 'zset', ZREMRANGEBYLEX = 'zset' }

-- Plans `command key ...` over list[base + 1] to list[base + count], or over the whole list.
local function plan(writes, command, key, list, base, count)
  count = count or #list
  if count > 0 then writes[#writes + 1] = { command, key, list, base or 0, count } end
end

local function plan_fields(writes, key, args, fields, contents, count)
  if count == 0 then return end
  local list = {}
  for i = 1, count do list[2 * i - 1], list[2 * i] = args[fields + i], args[contents + i] end
  plan(writes, 'HSET', key, list)
end

local function plan_members(writes, key, args, base, count)
  if count == 0 then return end
  local list = {}
  for i = 1, count do list[2 * i - 1], list[2 * i] = '0', args[base + i] end
  plan(writes, 'ZADD', key, list)
end

-- Whether planning reads the key before any write to it, and so has met a wrong type already.
local function was_read(key)
  return key == LINES or key == COUNTS or key == EXECUTIONS
    or key == META or key == COMMITS or key == IDS
end

local function apply(writes)
  local allowed = {}
  for _, write in ipairs(writes) do
    local command, key = write[1], write[2]
    local found = was_read(key) and 'none' or redis.call('TYPE', key).ok
    if found ~= TYPE_OF[command] and found ~= 'none' then return damaged(key) end
    -- The server has checked the user's right to every declared key.
    allowed[command] = allowed[command] or redis.acl_check_cmd(command, key, '0', '0')
    if not allowed[command] then
      return redis.error_reply('NOPERM this user may not run ' .. command)
    end
  end
  for _, write in ipairs(writes) do
    local command, key, list, base, count = unpack(write)
    local step = command == 'ZREMRANGEBYLEX' and 2 or CHUNK
    for done = 0, count - 1, step do
      redis.call(command, key, unpack(list, base + done + 1, base + math.min(count, done + step)))
    end
  end
end

-- A value too short for a stamp has the stamp that zeros fill it up to.
local function has_stamp(value, stamp)
  return value and (value:sub(1, 16) .. ('\0'):rep(16 - #value)) == stamp
end

-- Executions that must not exist: their ids, then the values and payloads of the first ones.
local function plan_absent(writes, stale, args, list)
  local ids, count = list()
  local found = values(EXECUTIONS, args, ids, count)
  for i = 1, count do
    if found[i] then stale[#stale + 1] = args[ids + i] end
  end
  local contents, created = list()
  plan_fields(writes, EXECUTIONS, args, ids, contents, created)
  plan_fields(writes, PAYLOADS, args, ids, (list()), created)
end

-- Executions that must exist: their ids, their stamps joined, then new fronts for the first ones.
-- A front of a stamp alone keeps the old row. Any front keeps the old events.
local function plan_present(writes, stale, args, list)
  local ids, count = list()
  local stamps = args[list() + 1]
  local fronts, written = list()
  local found, fields = values(EXECUTIONS, args, ids, count), {}
  local sub, read = string.sub, struct.unpack
  for i = 1, count do
    local old, stamp, row = found[i], sub(stamps, 16 * i - 15, 16 * i), 0
    local has
    if old and #old >= 20 then has, row = read('>c16I4', old) end
    if has ~= stamp and not has_stamp(old, stamp) then
      stale[#stale + 1] = args[ids + i]
    elseif i <= written then
      local front = args[fronts + i]
      local kept = #front == 16 and 17 or 21 + row
      fields[2 * i - 1], fields[2 * i] =
        args[ids + i], kept > #old and front or front .. sub(old, kept)
    end
  end
  plan(writes, 'HSET', EXECUTIONS, fields)
end

-- Records: guarded keys, their stamps (empty for an absence), keys to put, values, those of the
-- keys that may be new, and keys to delete.
local function plan_records(writes, stale, args, list)
  local guarded, count = list()
  local stamps = list()
  local found = values(RECORDS, args, guarded, count)
  for i = 1, count do
    local stamp = args[stamps + i]
    if not (stamp == '' and not found[i] or has_stamp(found[i], stamp)) then
      stale[#stale + 1] = args[guarded + i]
    end
  end
  local keys, put = list()
  plan_fields(writes, RECORDS, args, keys, (list()), put)
  plan_members(writes, RECORD_KEYS, args, list())
  local gone, deleted = list()
  plan(writes, 'HDEL', RECORDS, args, gone, deleted)
  plan(writes, 'ZREM', RECORD_KEYS, args, gone, deleted)
end

-- The ids that go and the ids that come, each joined.
local function plan_ids(writes, args, base)
  if args[base + 1] == '' and args[base + 2] == '' then return end
  local dropped, added = {}, {}
  edit(new_line(IDS, '', ID), args[base + 1], args[base + 2], dropped, added)
  plan(writes, 'ZREM', IDS, dropped)
  plan(writes, 'ZADD', IDS, added)
end

-- For each line: its name, the positions that go and the positions that come, each joined.
local function plan_lines(writes, args, base, count)
  local dropped, added, counts, emptied = {}, {}, {}, {}
  for at = base + 1, base + count, 3 do
    local name = args[at]
    local growth = edit(new_line(LINES, name, POSITION), args[at + 1], args[at + 2], dropped, added)
    if growth ~= 0 then
      local length = (whole(redis.call('HGET', COUNTS, name)) or 0) + growth
      if length > 0 then
        counts[#counts + 1] = name
        counts[#counts + 1] = digits(length)
      else
        emptied[#emptied + 1] = name
      end
    end
  end
  plan(writes, 'ZREM', LINES, dropped)
  plan(writes, 'ZADD', LINES, added)
  plan(writes, 'HSET', COUNTS, counts)
  plan(writes, 'HDEL', COUNTS, emptied)
end

-- One engine's ids differ in their last bytes, so COMMITS maps 15 bytes of an id to the last bytes
-- that were applied. Each new field pays for removing expired ones.
local function plan_memory(writes, group, applied, last)
  local time = now()
  if not applied then
    local latest = digits(time - REMEMBER_MILLIS - 1)
    local expired = redis.call('ZRANGEBYSCORE', COMMIT_TIMES, '(0', latest, 'LIMIT', '0', '256')
    plan(writes, 'HDEL', COMMITS, expired)
    plan(writes, 'ZREM', COMMIT_TIMES, expired)
  end
  plan(writes, 'HSET', COMMITS, { group, (applied or '') .. last })
  plan(writes, 'ZADD', COMMIT_TIMES, { digits(time), group })
end

local function release(args, base, count)
  for done = 0, count - 1, CHUNK do
    write_holds('HDEL', unpack(args, base + done + 1, base + math.min(count, done + CHUNK)))
  end
end

-- The arguments are those that commit.rs writes. Answers the stale ids and record keys, if any.
local function commit(args, full)
  local channel, topics, id, store, through_seal, largest = unpack(args, 1, 6)
  local group, last = id:sub(1, 15), id:sub(16)
  local applied = redis.call('HGET', COMMITS, group)
  if applied and applied:find(last, 1, true) then return { {}, {} } end

  local meta = redis.call('HMGET', META, 'id', 'format', 'sealed', 'largest', 'newest')
  local refused = refusal(store, meta[1], meta[2])
  if refused then return refused end
  if meta[3] == '1' and through_seal ~= '1' then return redis.error_reply('FF_SEALED namespace') end

  local list, writes, stale_ids, stale_keys = lists(args, 7), {}, {}, {}
  local holds, released = list()
  plan_absent(writes, stale_ids, args, list)
  plan_present(writes, stale_ids, args, list)
  plan_records(writes, stale_keys, args, list)
  if stale_ids[1] or stale_keys[1] then
    release(args, holds, released)
    return { stale_ids, stale_keys }
  end
  if full then return redis.error_reply('OOM used memory is above maxmemory') end

  local gone, deleted = list()
  for _, key in ipairs { EXECUTIONS, PAYLOADS, RESULTS } do
    plan(writes, 'HDEL', key, args, gone, deleted)
  end
  plan(writes, 'HSET', RESULTS, args, list())
  plan(writes, 'HDEL', RESULTS, args, list())
  plan_ids(writes, args, list())
  plan_lines(writes, args, list())
  plan(writes, 'ZREMRANGEBYLEX', EVENTS, args, list())
  plan_members(writes, EVENTS, args, list())

  local entry, entries = list()
  if entries > 0 then
    local newest = whole(meta[5] or '0')
    if not newest then return damaged(META) end
    local position = digits(newest + 1)
    plan(writes, 'HSET', FEED, { position, args[entry + 1] })
    plan(writes, 'HSET', META, { 'newest', position })
  end
  if tonumber(largest) > (whole(meta[4]) or 0) then
    plan(writes, 'HSET', META, { 'largest', largest })
  end
  plan_memory(writes, group, applied, last)

  refused = apply(writes)
  if refused then return refused end
  release(args, holds, released)
  wake(channel, topics)
  return { {}, {} }
end

register('commit', ALWAYS, function(args) return commit(args, false) end)

-- A full server refuses this one before it starts.
register('commit_work', {}, function(args) return commit(args, false) end)

-- Gives the answers that come before a lack of memory, and applies nothing.
register('commit_full', ALWAYS, function(args) return commit(args, true) end)

-- Arguments: the channel, the topics, then the holds.
register('release', ALWAYS, function(args)
  release(args, 2, #args - 2)
  wake(args[1], args[2])
end)
