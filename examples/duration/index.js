// A small library with a bug in `format`, for the README and the guide.
const SECONDS = { h: 3600, m: 60 };

exports.format = (seconds) => {
  const hours = seconds > SECONDS.h ? Math.floor(seconds / SECONDS.h) : 0;
  const minutes = Math.floor((seconds - hours * SECONDS.h) / SECONDS.m);
  return [hours && `${hours}h`, minutes && `${minutes}m`].filter(Boolean).join(' ');
};

exports.parse = (text) => {
  const parts = text.split(' ');
  return parts.reduce((sum, part) => sum + parseInt(part) * SECONDS[part.at(-1)], 0);
};
