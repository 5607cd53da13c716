-- Reads. Where Rust sends lexical bounds, they are ready for the server.

-- Arguments: 1 or 0 for blobs, a list of ids, and a list of record keys.
register_read('load', function(args)
  local list = lists(args, 2)
  local ids, count = list()
  local blobs = args[1] == '1' and count or 0
  return {
    values(EXECUTIONS, args, ids, count),
    values(PAYLOADS, args, ids, blobs),
    values(RESULTS, args, ids, blobs),
    values(RECORDS, args, list()),
  }
end)

-- Arguments, for each range: two bounds and a limit. Answers keys and values in turn for each.
register_read('scan', function(args)
  local answer = {}
  for at = 1, #args, 3 do
    local from, limit, found, count = args[at], tonumber(args[at + 2]), {}, 0
    while limit > 0 do
      local wanted = limit
      local keys =
        redis.call('ZRANGEBYLEX', RECORD_KEYS, from, args[at + 1], 'LIMIT', '0', digits(wanted))
      local stored = values(RECORDS, keys, 0, #keys)
      for i = 1, #keys do
        if stored[i] then
          found[count + 1], found[count + 2] = keys[i], stored[i]
          count, limit = count + 2, limit - 1
        end
      end
      if #keys < wanted then break end
      from = '(' .. keys[#keys]
    end
    answer[#answer + 1] = found
  end
  return answer
end)

-- Up to `limit` items beyond `after`, which is empty for the line's end.
local function beyond(line, after, limit, reverse)
  after = after ~= '' and after or nil
  return reverse and falling(line, after, limit) or rising(line, after, nil, limit)
end

-- Arguments, for each range: a line, a position, a limit, and 1 or 0 for reverse.
-- Answers the positions of each, joined rising.
register_read('positions', function(args)
  local answer = {}
  for at = 1, #args, 4 do
    local name, after, limit, reverse = unpack(args, at, at + 3)
    answer[#answer + 1] =
      beyond(new_line(LINES, name, POSITION), after, tonumber(limit), reverse == '1')
  end
  return answer
end)

-- Arguments: prefixes, rising. Hops from each line's first page to the next line's.
-- Answers each line's name and first position.
register_read('heads', function(args)
  local heads = {}
  for _, prefix in ipairs(args) do
    local from, to = '(' .. prefix, '(' .. prefix .. '\255'
    while true do
      local page = redis.call('ZRANGEBYLEX', LINES, from, to, 'LIMIT', '0', '1')[1]
      if not page then break end
      local zero = page:find('\0', 1, true) or #page
      if zero < #page and (#page - zero) % POSITION == 0 then
        local name = page:sub(1, zero - 1)
        local first = #page - zero > POSITION and zero + POSITION or zero
        heads[#heads + 1] = name .. page:sub(first + 1, first + POSITION)
        from = '[' .. name .. '\1'
      else
        from = '(' .. page
      end
    end
  end
  return heads
end)

-- Arguments: lines. A short line is counted afresh, which no edit from outside can mislead.
register_read('count', function(args)
  local SHORT, counts = 16, {}
  for i, name in ipairs(args) do
    local line, count = new_line(LINES, name, POSITION), 0
    local found = pages(line, 'ZRANGEBYLEX', '(' .. line.prefix, line.top, SHORT)
    for _, page in ipairs(found) do count = count + (#page - #line.prefix) / POSITION end
    counts[i] =
      #found < SHORT and count or math.max(count, whole(redis.call('HGET', COUNTS, name)) or 0)
  end
  return counts
end)

-- Arguments: an id, a limit, and 1 or 0 for reverse. Answers the ids, joined in that order.
register_read('ids', function(args)
  local after, limit, reverse, found = args[1], tonumber(args[2]), args[3] == '1', {}
  while #found < limit do
    local wanted = math.min(limit - #found, CHUNK)
    local ids = beyond(new_line(IDS, '', ID), after, wanted, reverse)
    for i = 1, #ids, ID do
      local at = reverse and #ids - ID - i + 2 or i
      after = ids:sub(at, at + ID - 1)
      if redis.call('HEXISTS', EXECUTIONS, after) == 1 then found[#found + 1] = after end
    end
    if #ids < wanted * ID then break end
  end
  return table.concat(found)
end)

-- Arguments, for each range: an id, two bounds and a limit. Answers for each the execution's value,
-- which holds its first events, then how many later events it has, and those within the bounds.
register_read('history', function(args)
  local answer = {}
  for at = 1, #args, 4 do
    local id, from, to, limit = unpack(args, at, at + 3)
    local total = redis.call('ZLEXCOUNT', EVENTS, '(' .. id, to)
    local later =
      total > 0 and redis.call('ZRANGEBYLEX', EVENTS, from, to, 'LIMIT', '0', limit) or {}
    answer[#answer + 1] = { redis.call('HGET', EXECUTIONS, id), total, later }
  end
  return answer
end)
