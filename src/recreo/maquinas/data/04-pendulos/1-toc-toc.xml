<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="113400" b="60" c="2317" d="3" width="1000" height="600" format="2" id="746d4d46-6e44-52a3-b1c6-92ef4bf2dcd5" name="Toc, toc" hint="¿Cómo puede algo que cae golpear la pelota de lado?" hint2="Un péndulo convierte su altura en velocidad: cuanto más arriba lo sueltas, más fuerte golpea." hint3="Saca del punto fijo una cuerda hacia la izquierda, que al bajar llegue a la pelota. Pon una masa en su punta." idea="Un péndulo va más rápido en su punto más bajo: allí, la altura que perdió se ha vuelto velocidad.">
    <MassProperties mass="12" maxradius="30" minradius="10" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="320" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="400" posy="350" radiusposx="415" radiusposy="350" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="790" posy="485" radiusposx="845" radiusposy="485" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="370" posy="90" radiusposx="380" radiusposy="90" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="44"/>
            <Vertex posx="80" posy="20"/>
            <Vertex posx="250" posy="10"/>
            <Vertex posx="410" posy="20"/>
            <Vertex posx="505" posy="42"/>
            <Vertex posx="475" posy="70"/>
            <Vertex posx="370" posy="86"/>
            <Vertex posx="260" posy="72"/>
            <Vertex posx="130" posy="68"/>
            <Vertex posx="48" posy="105"/>
            <Vertex posx="22" posy="220"/>
            <Vertex posx="34" posy="370"/>
            <Vertex posx="85" posy="490"/>
            <Vertex posx="190" posy="535"/>
            <Vertex posx="300" posy="548"/>
            <Vertex posx="380" posy="535"/>
            <Vertex posx="380" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="378" posy="365"/>
            <Vertex posx="548" posy="365"/>
            <Vertex posx="556" posy="382"/>
            <Vertex posx="520" posy="404"/>
            <Vertex posx="492" posy="415"/>
            <Vertex posx="484" posy="460"/>
            <Vertex posx="505" posy="515"/>
            <Vertex posx="560" posy="545"/>
            <Vertex posx="605" posy="535"/>
            <Vertex posx="632" posy="462"/>
            <Vertex posx="652" posy="460"/>
            <Vertex posx="695" posy="528"/>
            <Vertex posx="790" posy="542"/>
            <Vertex posx="880" posy="530"/>
            <Vertex posx="915" posy="440"/>
            <Vertex posx="922" posy="360"/>
            <Vertex posx="945" posy="318"/>
            <Vertex posx="1000" posy="305"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="380" posy="600"/>
            <Vertex posx="380" posy="535"/>
            <Vertex posx="425" posy="505"/>
            <Vertex posx="440" posy="455"/>
            <Vertex posx="428" posy="412"/>
            <Vertex posx="385" posy="395"/>
            <Vertex posx="372" posy="380"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="40" posy="80"/>
            <Vertex posx="380" posy="80"/>
            <Vertex posx="380" posy="440"/>
            <Vertex posx="40" posy="440"/>
        </Zone>
    </ZoneCollection>
</Stage>
