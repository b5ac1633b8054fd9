// Puts the adapter's Chat Completions requests on the wire in the Messages API, and reads the answers back.

/** @param {any} content */
function blocksOf(content) {
  /** @type {any[]} */
  const blocks = typeof content === 'string' ? [{ text: content }] : (content ?? [])
  return blocks.filter(block => block.text).map(({ text }) => ({ type: 'text', text }))
}

/** @param {any} chat */
function asMessages({ model, messages: history, tools, max_tokens = 8192 }) {
  /** @type {{role: string, content: object[]}[]} */
  const messages = []
  const system = []
  for (const { role, content, tool_calls = [], tool_call_id } of history) {
    /** @type {object[]} */
    let blocks = blocksOf(content)
    if (role === 'tool') blocks = [{ type: 'tool_result', tool_use_id: tool_call_id, content: blocks }]
    for (const { id, function: call } of tool_calls) {
      blocks.push({ type: 'tool_use', id, name: call.name, input: JSON.parse(call.arguments) })
    }
    const speaker = role === 'tool' ? 'user' : role
    const last = messages.at(-1)
    if (role === 'system') system.push(content)
    else if (last && last.role === speaker) last.content.push(...blocks)
    else messages.push({ role: speaker, content: blocks })
  }
  const offered = tools?.map((/** @type {any} */ { function: { parameters, ...tool } }) => ({ ...tool, input_schema: parameters }))
  return { model, stream: true, max_tokens, system: system.join('\n\n') || undefined, messages, tools: offered }
}

/** @param {any} event */
function asChoice({ type, index, content_block: block, delta }) {
  if (block?.type === 'tool_use') return { delta: { tool_calls: [{ index, id: block.id, function: { name: block.name } }] } }
  if (delta?.type === 'input_json_delta') return { delta: { tool_calls: [{ index, function: { arguments: delta.partial_json } }] } }
  if (delta?.type === 'text_delta') return { delta: { content: delta.text } }
  if (type === 'message_delta') return { delta: {}, finish_reason: delta.stop_reason === 'tool_use' ? 'tool_calls' : 'stop' }
  return undefined
}

/**
 * @param {string} baseURL
 * @param {RequestInit & {body: string}} request
 */
export async function fetchMessages(baseURL, request) {
  const response = await fetch(`${baseURL}/messages`, { ...request, body: JSON.stringify(asMessages(JSON.parse(request.body))) })
  if (!response.ok) return response
  const events = [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data))
  if (events[0]?.type !== 'message_start' || events.at(-1)?.type !== 'message_stop') throw new Error('the Messages stream is not whole')
  const chunks = events.flatMap(event => asChoice(event) ?? []).map(choice => JSON.stringify({ choices: [{ index: 0, ...choice }] }))
  return new Response([...chunks, '[DONE]'].map(data => `data: ${data}\n\n`).join(''), { headers: { 'content-type': 'text/event-stream' } })
}
