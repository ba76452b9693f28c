// Runs the package off the page's thread. The first message says where Pyodide is.
let answer;

async function load(runtime) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime });
  const archive = await fetch("perceptron.zip");
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return pyodide.pyimport("docs.tools.playground").answer;
}

// Pyodide reports some failed downloads only as a rejection that nothing awaits.
onunhandledrejection = ({ reason }) => postMessage({ failure: String(reason) });

onmessage = async ({ data }) => {
  try {
    if (data.runtime) {
      answer = await load(data.runtime);
      postMessage({ ready: true });
    } else {
      postMessage(JSON.parse(answer(JSON.stringify(data))));
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
