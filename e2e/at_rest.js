// Lets a test wait until nothing is being fetched and nothing is moving.
(() => {
  const request = requestAnimationFrame;
  let framesWanted = 0;
  window.requestAnimationFrame = (callback) => {
    framesWanted++;
    return request((now) => {
      framesWanted--;
      callback(now);
    });
  };
  window.atRest = async () => {
    do await new Promise(request);
    while (framesWanted || document.getElementById("status").textContent);
  };
})();
