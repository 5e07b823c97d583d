<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="120960" b="60" c="6293" d="7" width="1000" height="600" hold="1.5" format="2" id="d97c0d92-9083-5b3a-bbb0-f41e27064eb6" name="El carrito" hint="La calle está llena de baches y los aros quedan altos. ¿En qué podría viajar la pelota?" hint2="Una rueda más ancha que un bache no cae dentro. Con dos ruedas puedes llevar una carga." hint3="Pon una rueda grande a cada lado de la pelota y une sus centros con una plataforma, por debajo de ella." idea="Cuanto más grande es una rueda, menos se hunde al pasar por el mismo bache.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="200" minlength="30" number="2" price="40"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="25" decaytime="10" maxradius="50" minradius="20" number="3" price="40"/>
    <MetalPlatformProperties maxlength="180" minlength="40" number="2" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="170" posy="340" radiusposx="185" radiusposy="340" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="860" posy="362" radiusposx="905" radiusposy="362" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="170"/>
            <Vertex posx="30" posy="140"/>
            <Vertex posx="80" posy="190"/>
            <Vertex posx="65" posy="195"/>
            <Vertex posx="65" posy="435"/>
            <Vertex posx="333" posy="435"/>
            <Vertex posx="345" posy="447"/>
            <Vertex posx="345" posy="520"/>
            <Vertex posx="353" posy="545"/>
            <Vertex posx="377" posy="545"/>
            <Vertex posx="385" posy="520"/>
            <Vertex posx="385" posy="447"/>
            <Vertex posx="397" posy="435"/>
            <Vertex posx="503" posy="435"/>
            <Vertex posx="515" posy="447"/>
            <Vertex posx="515" posy="520"/>
            <Vertex posx="523" posy="545"/>
            <Vertex posx="547" posy="545"/>
            <Vertex posx="555" posy="520"/>
            <Vertex posx="555" posy="447"/>
            <Vertex posx="567" posy="435"/>
            <Vertex posx="620" posy="435"/>
            <Vertex posx="620" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="620" posy="435"/>
            <Vertex posx="673" posy="435"/>
            <Vertex posx="685" posy="447"/>
            <Vertex posx="685" posy="520"/>
            <Vertex posx="693" posy="545"/>
            <Vertex posx="717" posy="545"/>
            <Vertex posx="725" posy="520"/>
            <Vertex posx="725" posy="447"/>
            <Vertex posx="737" posy="435"/>
            <Vertex posx="935" posy="435"/>
            <Vertex posx="935" posy="270"/>
            <Vertex posx="780" posy="270"/>
            <Vertex posx="765" posy="285"/>
            <Vertex posx="745" posy="265"/>
            <Vertex posx="860" posy="165"/>
            <Vertex posx="910" posy="205"/>
            <Vertex posx="910" posy="165"/>
            <Vertex posx="935" posy="165"/>
            <Vertex posx="935" posy="225"/>
            <Vertex posx="1000" posy="270"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="620" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="66" posy="260"/>
            <Vertex posx="330" posy="260"/>
            <Vertex posx="330" posy="436"/>
            <Vertex posx="66" posy="436"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="365" posy="372" radiusposx="393" radiusposy="372" radius="28" maxradius="0" minradius="0"/>
        <Checkpoint posx="535" posy="372" radiusposx="563" radiusposy="372" radius="28" maxradius="0" minradius="0"/>
        <Checkpoint posx="705" posy="372" radiusposx="733" radiusposy="372" radius="28" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
