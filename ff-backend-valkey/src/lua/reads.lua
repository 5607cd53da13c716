-- Reads. Where Rust sends lexical bounds, they are ready for the server.

-- Arguments: 1 or 0 for blobs, a list of ids, and a list of record keys.
register('load', ALWAYS, function(args)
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
register('scan', ALWAYS, function(args)
  local answer = {}
  for at = 1, #args, 3 do
    local from, limit, found, count = args[at], tonumber(args[at + 2]), {}, 0
    while limit > 0 do
      local wanted = limit
      local keys = redis.call('ZRANGEBYLEX', RECORD_KEYS, from, args[at + 1], 'LIMIT', 0, wanted)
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

-- Arguments, for each range: a line, the range command, two bounds and a limit.
-- Answers the positions of each, joined.
register('positions', ALWAYS, function(args)
  local answer = {}
  for at = 1, #args, 5 do
    local line, command, from, to, limit = unpack(args, at, at + 4)
    local found = members(command, LINES, from, to, tonumber(limit), in_line(line))
    for i = 1, #found do found[i] = found[i]:sub(-POSITION) end
    answer[#answer + 1] = table.concat(found)
  end
  return answer
end)

-- Arguments: prefixes, rising. Hops from each line's first member to the next line's.
register('heads', ALWAYS, function(args)
  local heads = {}
  for _, prefix in ipairs(args) do
    local from, to = '(' .. prefix, '(' .. prefix .. '\255'
    while true do
      local member = redis.call('ZRANGEBYLEX', LINES, from, to, 'LIMIT', 0, 1)[1]
      if not member then break end
      local zero = member:find('\0', 1, true)
      if zero == #member - POSITION then
        heads[#heads + 1] = member
        from = '[' .. member:sub(1, zero - 1) .. '\1'
      else
        from = '(' .. member
      end
    end
  end
  return heads
end)

-- Arguments: lines.
register('count', ALWAYS, function(args)
  local counts = {}
  for i, line in ipairs(args) do
    counts[i] = redis.call('ZLEXCOUNT', LINES, '(' .. line .. '\0', '(' .. line .. '\1')
  end
  return counts
end)

-- Arguments: the range command, two bounds and a limit. Answers the ids, joined.
register('ids', ALWAYS, function(args)
  return table.concat(members(args[1], IDS, args[2], args[3], tonumber(args[4]), function(id)
    return #id == 16 and redis.call('HEXISTS', EXECUTIONS, id) == 1
  end))
end)

-- Arguments, for each range: an id, two bounds and a limit. Answers for each the execution's value,
-- which holds its first events, then how many later events it has, and those within the bounds.
register('history', ALWAYS, function(args)
  local answer = {}
  for at = 1, #args, 4 do
    local id, from, to, limit = unpack(args, at, at + 3)
    local total = redis.call('ZLEXCOUNT', EVENTS, '(' .. id, to)
    local later = total > 0 and redis.call('ZRANGEBYLEX', EVENTS, from, to, 'LIMIT', 0, limit) or {}
    answer[#answer + 1] = { redis.call('HGET', EXECUTIONS, id), total, later }
  end
  return answer
end)
