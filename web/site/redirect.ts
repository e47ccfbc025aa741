// The script of 404.html. Some chat apps turn `#` into `%23`, and a host then takes the puzzle for a path.
const mark = /%(25)?23/.exec(location.pathname);
if (mark) {
  const [page, link] = [
    location.pathname.slice(0, mark.index),
    location.pathname.slice(mark.index + mark[0].length),
  ];
  // With the origin in front, a path that starts with two slashes cannot name another host.
  location.replace(`${location.origin}${page}#${link}`);
}

export {};
