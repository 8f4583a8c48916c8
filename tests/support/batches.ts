const bytes = (message) => Buffer.byteLength(JSON.stringify(message));

/** Records the add-in's batches, and spoils those that a test picks. */
export function watchBatches() {
  const batches = [];
  let plans = [];

  /** `skip` lets that many batches by first; `when` counts only those it accepts. */
  function plan(fault, { skip = 0, when = () => true } = {}) {
    const planned = { ...fault, skip, when, happened: false };
    plans.push(planned);
    return planned;
  }

  async function failAt(ActionIndex, Code, request, run) {
    const done = await run({ ...request, Actions: request.Actions.slice(0, ActionIndex) });
    return done.Error ? done : { Error: { Code, Message: 'Excel failed.', ActionIndex }, ProcessedResults: done };
  }

  async function intercept(request, run, writes) {
    const actions = request.Actions.map(
      ({ Name, QueryInfo, ObjectPathId }) => Name || (QueryInfo ? 'load' : request.ObjectPaths[ObjectPathId]?.Name),
    );
    const batch = { actions, writes, request, requestBytes: bytes(request), responseBytes: 0 };
    batches.push(batch);
    const due = plans.filter((planned) => planned.when(batch) && planned.skip-- === 0);
    plans = plans.filter((planned) => !due.includes(planned));
    const effective = due.filter(({ action }) => action === undefined || action < actions.length);
    for (const planned of effective) {
      planned.happened = true;
      await planned.callback?.(batch);
    }
    const failure = effective.find(({ action }) => action !== undefined);
    const reply = await (failure ? failAt(failure.action, failure.code, request, run) : run(request));
    batch.responseBytes = bytes(reply);
    if (effective.some(({ loseReply }) => loseReply)) throw new Error('The reply was lost.');
    return reply;
  }

  const controls = {
    batches,
    failAction: (action, { code = 'GeneralException', ...which } = {}) => plan({ action, code }, which),
    loseReply: (which) => plan({ loseReply: true }, which),
    beforeBatch: (callback, which) => plan({ callback }, which),
    clearFaults: () => void (plans = []),
  };
  return { intercept, controls };
}
